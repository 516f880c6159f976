from noughts.cli import main

main()
