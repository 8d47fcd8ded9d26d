# Copy this to .github/workflows/kernels.yml. Set the repository variables OCLC_URL and OCLC_SHA256 to the address
# and the checksum of oclc's archive.
name: Kernels

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read
  security-events: write

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - name: Install oclc
        env:
          OCLC_URL: ${{ vars.OCLC_URL }}
          OCLC_SHA256: ${{ vars.OCLC_SHA256 }}
        run: |
          cd "$(mktemp -d)"
          curl --fail --location --silent --show-error --output oclc.tar.xz "${OCLC_URL:?}"
          echo "${OCLC_SHA256:?}  oclc.tar.xz" | sha256sum --check
          tar --extract --strip-components=1 --file oclc.tar.xz
          echo "$PWD/bin" >> "$GITHUB_PATH"

      - uses: actions/checkout@v7

      - name: Check the kernels
        run: >
          oclc check kernels/*.cl -Wall -Wportability
          --profile opencl-1.2 --profile pocl-7.1-cpu
          --report github
          --report markdown="$GITHUB_STEP_SUMMARY"
          --report sarif=reports/kernels.sarif
          --report json=reports/kernels.json

      - uses: github/codeql-action/upload-sarif@v4
        if: ${{ !cancelled() && hashFiles('reports/kernels.sarif') != '' }}
        with:
          sarif_file: reports/kernels.sarif

      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: kernel-reports
          path: reports
