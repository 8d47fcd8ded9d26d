# Needs oclc on the PATH, and its oclc.pc where pkg-config looks.
KERNELS ?= ../../kernels
OCLC ?= oclc

all: multiply array_multiply.oclb

multiply: main.c
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $< $(shell pkg-config --cflags --libs oclc)

# A bundle holds SPIR-V and source unless --target names others. -MD records the headers that were read.
%.oclb: $(KERNELS)/%.cl
	$(OCLC) -MD -MP $< -o $@

clean:
	$(RM) multiply *.oclb *.d

.PHONY: all clean
-include $(wildcard *.d)
