// Pointers in initializers: into structs and rows, through casts, to strings, and to one another.
// Rusticl aborts on an address in an initializer, from source too.
// UNSUPPORTED: on-rusticl
// RUN: %expect-values
// CHECK: out: 61152 501052 61152 501052 61012 501142 61012 501142 60992 501152 60992 501152 61112 501162 61112 501162
typedef struct { short tag; int cells[3]; } Row;
constant Row rows[2] = {{1, {10, 20, 30}}, {2, {40, 50, 60}}};
constant int grid[2][3] = {{1, 2, 3}, {4, 5, 6}};
typedef struct { constant int *cell; constant char *name; constant uchar *byte; } Entry;
constant Entry entries[2] = {{&rows[1].cells[1], &"first"[1], (constant uchar *)grid + 4},
                             {grid[1] + 2, "second", (constant uchar *)&rows[1].tag}};
constant Entry *constant last = entries + 1;
kernel void test(global int *out) {
  int id = get_global_id(0);
  constant Entry *entry = last - (id & 1);
  out[id] = *entry->cell * 10000 + entry->name[id >> 2] * 10 + *entry->byte;
}
