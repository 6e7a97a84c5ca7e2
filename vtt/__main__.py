from vtt.cli import main

main()
