/* The tools' main functions, under their names in the wheel's library. */

#ifndef CONV_PYTHON_TOOLS_H
#define CONV_PYTHON_TOOLS_H

#ifdef __cplusplus
extern "C" {
#endif

int convOptMain(int argc, char **argv);
int convRunnerMain(int argc, char **argv);

#ifdef __cplusplus
}
#endif

#endif /* CONV_PYTHON_TOOLS_H */
