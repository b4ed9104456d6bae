name: Build and test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm

      # Root installs the .deb. The real crozzles are not in the repository, so CI must not demand them.
      - name: Run every check
        if: runner.os == 'Linux'
        run: sudo env "PATH=$PATH" CI= .ci/run
      - name: Take the files back from root
        if: runner.os == 'Linux'
        run: sudo chown -R "$USER:" .
      - name: Test
        if: runner.os != 'Linux'
        run: npm test

      - name: Package
        run: npm run package

      - name: Install, and run the command
        if: runner.os == 'Windows'
        run: |
          $folder = "$env:RUNNER_TEMP\Parlour"
          Start-Process -Wait (Get-Item dist\*.exe).FullName -ArgumentList '/S', "/D=$folder"
          & "$folder\crozzle.cmd" create 'assets\samples\Names HARD wordlist.csv' --seconds 2
      - name: Mount, and run the command
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/image"
          "$RUNNER_TEMP/image/Parlour.app/Contents/Resources/crozzle" create 'assets/samples/Names HARD wordlist.csv' --seconds 2

      - uses: actions/upload-artifact@v4
        with:
          name: parlour-${{ matrix.os }}
          if-no-files-found: error
          path: |
            dist/*.deb
            dist/*.tar.gz
            dist/*.exe
            dist/*.dmg
