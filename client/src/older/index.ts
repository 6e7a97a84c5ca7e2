/** Fills in what the oldest supported browsers lack. The rest download none of it. */
if (!("toSorted" in Array.prototype)) await import("./arrays");

export {};
