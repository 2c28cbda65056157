from typomart.cli import main

main()
