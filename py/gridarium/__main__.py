from gridarium.cli.main import main

raise SystemExit(main())
