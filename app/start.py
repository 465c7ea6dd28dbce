from tableside.cli.desktop import main

main()
