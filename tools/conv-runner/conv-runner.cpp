#include "conv/Runner/Runner.h"

int main(int argc, char **argv) {
  return conv::runner::runMain({argv + 1, argv + argc});
}
