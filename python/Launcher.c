/* One of the wheel's programs. The build says which. */

#include "Tools.h"

int main(int argc, char **argv) { return CONV_ENTRY(argc, argv); }
