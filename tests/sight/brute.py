"""Sight and steps straight from the rulebook, sharing no code with the real ones."""

from fractions import Fraction


def units(point):
    return round(point[0] * 1000), round(point[1] * 1000)


def centre(square):
    return square[0] * 1000 + 500, square[1] * 1000 + 500


def shared(line, wall):
    """The stretch of the line, as fractions of its length, that the wall has in common with it."""
    (ax, ay), (bx, by) = line
    (cx, cy), (dx, dy) = wall
    rx, ry, sx, sy, qx, qy = bx - ax, by - ay, dx - cx, dy - cy, cx - ax, cy - ay
    divisor, t, u = rx * sy - ry * sx, qx * sy - qy * sx, qx * ry - qy * rx
    if divisor < 0:
        divisor, t, u = -divisor, -t, -u
    if divisor:
        return (Fraction(t, divisor),) * 2 if 0 <= t <= divisor and 0 <= u <= divisor else None
    if u:
        return None
    ends = [Fraction((x - ax) * rx + (y - ay) * ry, rx * rx + ry * ry) for x, y in wall]
    first, last = max(min(ends), 0), min(max(ends), 1)
    return (first, last) if first <= last else None


def barriers(board, passes):
    found = [
        (units(wall.start), units(wall.end))
        for wall in board.walls.values()
        if wall.kind != passes and not (wall.kind == "door" and wall.state == "open")
    ]
    for y, row in enumerate(board.terrain):
        for x in (x for x, letter in enumerate(row) if letter == "#"):
            corners = [units(at) for at in ((x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1))]
            found += zip(corners, corners[1:] + corners[:1], strict=True)
    return found


def stands_on_door(board, square):
    x, y = centre(square)
    return any(
        (met := shared(((x, y), (x + 1, y)), (units(door.start), units(door.end)))) and met[0] == 0
        for door in board.walls.values()
        if door.kind == "door" and (door.state == "open" or not door.secret)
    )


def blockers(line, walls, on_door):
    for wall in walls:
        if (met := shared(line, wall)) and not (on_door and met[1] == 0):
            yield wall, met


def visible_squares(board, eye):
    walls, on_door = barriers(board, "window"), stands_on_door(board, eye)
    squares = ((x, y) for y in range(board.height) for x in range(board.width))
    return {
        square
        for square in squares
        if square == eye or not any(blockers((centre(eye), centre(square)), walls, on_door))
    }


def blocks_step(board, start, end):
    line = (centre(start), centre(end))
    met = list(blockers(line, barriers(board, "curtain"), stands_on_door(board, start)))
    if start[0] != end[0] and start[1] != end[1]:
        return bool(met)
    opened = (wall for wall in board.walls.values() if wall.kind == "door" and wall.state == "open")
    posts = {units(post) for door in opened for post in (door.start, door.end)}
    across = int(start[1] == end[1])
    sides = {}
    for wall, (first, last) in met:
        point = tuple(a + (b - a) * first for a, b in zip(*line, strict=True))
        if first != last or point not in posts:
            return True
        sides.setdefault(point, []).extend(at[across] - point[across] for at in wall)
    return any(min(offsets) < 0 < max(offsets) for offsets in sides.values())
