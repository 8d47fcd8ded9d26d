# Copy this to .github/workflows/kernels.yml. The repository variable OCLC_REPOSITORY names oclc's Git URL.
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
    container: debian:12
    steps:
      - name: Install oclc
        env:
          OCLC_REPOSITORY: ${{ vars.OCLC_REPOSITORY }}
        run: |
          apt-get update && apt-get install -y git ca-certificates
          git clone --depth 1 "$OCLC_REPOSITORY" /tmp/oclc
          /tmp/oclc/tools/run.sh
          echo /tmp/oclc/build/bin >> "$GITHUB_PATH"

      - uses: actions/checkout@v4

      - name: Check the kernels
        run: >
          oclc check kernels/*.cl -Wall -Wportability
          --profile opencl-1.2 --profile pocl-7.1-cpu
          --report github
          --report markdown="$GITHUB_STEP_SUMMARY"
          --report sarif=reports/kernels.sarif
          --report json=reports/kernels.json

      - uses: github/codeql-action/upload-sarif@v3
        if: ${{ !cancelled() && hashFiles('reports/kernels.sarif') != '' }}
        with:
          sarif_file: reports/kernels.sarif

      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: kernel-reports
          path: reports
