# Add this job to .gitlab-ci.yml. Set the CI/CD variables OCLC_URL and OCLC_SHA256 to the address and the checksum of
# oclc's archive.
kernels:
  image: debian:13
  before_script:
    - apt-get update && apt-get install -y --no-install-recommends ca-certificates curl xz-utils
    - |
      cd "$(mktemp -d)"
      curl --fail --location --silent --show-error --output oclc.tar.xz "${OCLC_URL:?}"
      echo "${OCLC_SHA256:?}  oclc.tar.xz" | sha256sum --check
      tar --extract --strip-components=1 --file oclc.tar.xz
      export PATH="$PWD/bin:$PATH"
      cd "$CI_PROJECT_DIR"
  script:
    - >
      oclc check kernels/*.cl -Wall -Wportability
      --profile opencl-1.2 --profile pocl-7.1-cpu
      --report gitlab=reports/code-quality.json
      --report junit=reports/junit.xml
      --report json=reports/kernels.json
  artifacts:
    when: always
    paths: [reports]
    reports:
      codequality: reports/code-quality.json
      junit: reports/junit.xml
