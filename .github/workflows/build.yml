name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - name: linux-x86_64
            os: ubuntu-24.04
            python: .venv/bin/python
            container:
              # The build runs only where glibc is at least as new as here: 2.35. Qt's wheels need 2.34.
              image: ubuntu:22.04
              # Without an init, the servers that tests stop would linger as zombies.
              options: --init
              env:
                # The runner's cached Pythons need its newer glibc. Given an empty cache, setup-python
                # fetches one that was built for the container's Ubuntu.
                AGENT_TOOLSDIRECTORY: /opt/tools
                HANGMAN_TEST_EVERYTHING: "1"
                LANG: C.UTF-8
          - { name: windows-x86_64, os: windows-latest, python: .venv/Scripts/python }
          - { name: macos-arm64, os: macos-latest, python: .venv/bin/python }
          - { name: macos-x86_64, os: macos-26-intel, python: .venv/bin/python }
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container || '' }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      # Without git, the checkout would be a plain download.
      - name: Install git in the container
        if: runner.os == 'Linux'
        run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends ca-certificates git
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v5
        with:
          # Tests run the earlier releases, which they take from the history.
          fetch-depth: 0
      # Before Python, whose libraries and certificates the bare container lacks.
      - if: runner.os == 'Linux'
        run: bash .ci/system-packages
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: |
          choco install nsis --yes --no-progress
          test -f "/c/Program Files (x86)/NSIS/makensis.exe"
          printf '%s\n' 'C:\Program Files (x86)\NSIS' >> "$GITHUB_PATH"
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Check the tag against the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import hangman_gui; print(hangman_gui.__version__)')"
      - run: python run.py test
        env:
          # A release must have complete translations.
          HANGMAN_RELEASE: ${{ github.ref_type == 'tag' && '1' || '' }}
      # With no certificate among the secrets, and for a pull request, the build goes on unsigned.
      - name: Take the Windows certificate
        if: runner.os == 'Windows' && github.event_name == 'push'
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
        run: |
          [ -n "$CERTIFICATE" ] || exit 0
          /c/msys64/usr/bin/bash -lc 'pacman -Sy --noconfirm mingw-w64-ucrt-x86_64-osslsigncode'
          base64 --decode --ignore-garbage <<< "$CERTIFICATE" > "$RUNNER_TEMP/certificate.p12"
          printf '%s\n' "WINDOWS_CERTIFICATE_FILE=$RUNNER_TEMP/certificate.p12" >> "$GITHUB_ENV"
      - name: Take the Mac certificate
        if: runner.os == 'macOS' && github.event_name == 'push'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          [ -n "$CERTIFICATE" ] || exit 0
          keychain=$RUNNER_TEMP/signing.keychain-db
          key=$(uuidgen)
          base64 --decode <<< "$CERTIFICATE" > "$RUNNER_TEMP/certificate.p12"
          security create-keychain -p "$key" "$keychain"
          security set-keychain-settings "$keychain"
          security unlock-keychain -p "$key" "$keychain"
          security import "$RUNNER_TEMP/certificate.p12" -k "$keychain" -P "$PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -s -k "$key" "$keychain" > /dev/null
          security list-keychains -d user -s "$keychain" login.keychain
          identity=$(security find-identity -v -p codesigning "$keychain" | awk '$1 == "1)" { print $2 }')
          echo "MACOS_SIGNING_IDENTITY=${identity:?The certificate cannot sign code}" >> "$GITHUB_ENV"
      - run: python run.py build
        env:
          WINDOWS_CERTIFICATE_PASSWORD: ${{ env.WINDOWS_CERTIFICATE_FILE && secrets.WINDOWS_CERTIFICATE_PASSWORD }}
          WINDOWS_TIMESTAMP_URL: ${{ vars.WINDOWS_TIMESTAMP_URL }}
          HANGMAN_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
          HANGMAN_IMAGES_URL: ${{ github.server_url }}/${{ github.repository }}/raw/${{ github.sha }}/docs/images
      - name: Play the built program
        run: ${{ matrix.python }} -m pytest tests/packaging
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: dist/release/
          if-no-files-found: error

  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: newest-python, python: "3.15", command: python run.py test }
          - { name: bare-machine, python: "3.11", command: bash .ci/bare python run.py test }
    name: ${{ matrix.name }}
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    env:
      HANGMAN_TEST_EVERYTHING: "1"
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - run: bash .ci/system-packages
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: ${{ matrix.command }}

  release:
    if: github.ref_type == 'tag'
    needs: [build, test]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: release
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" release/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
