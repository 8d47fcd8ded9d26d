# Add this job to .gitlab-ci.yml. The CI/CD variable OCLC_REPOSITORY names oclc's Git URL.
kernels:
  image: debian:12
  before_script:
    - apt-get update && apt-get install -y git ca-certificates
    - git clone --depth 1 "$OCLC_REPOSITORY" /tmp/oclc
    - /tmp/oclc/tools/run.sh
    - export PATH="/tmp/oclc/build/bin:$PATH"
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
