# Needs oclc on the PATH, and its oclc.pc where pkg-config looks.
project('vector-add', 'c')

oclc = find_program('oclc')
loader = dependency('oclc')

bundle = custom_target('bundle',
  input: '../../kernels/vector_add.cl', output: 'vector_add.oclb', depfile: 'vector_add.d',
  command: [oclc, '@INPUT@', '-o', '@OUTPUT@', '-MD', '-MF', '@DEPFILE@'])
kernels = custom_target('kernels',
  input: bundle, output: ['kernels.c', 'kernels.h'],
  command: [oclc, 'embed', '@INPUT@', '--namespace', 'kernels', '--language', 'c', '--output-dir', '@OUTDIR@'])

executable('vector-add', '../vector-add-c/main.c', kernels, dependencies: loader)
