from foresay.cli.main import main

main()
