from wheatstook.cli.main import main

raise SystemExit(main())
