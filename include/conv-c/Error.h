/* How convc's C functions fail. */

#ifndef CONV_C_ERROR_H
#define CONV_C_ERROR_H

/* Null on success. Otherwise a message, which stays valid until the next call
 * that fails on the same thread. */
typedef const char *ConvError;

#endif /* CONV_C_ERROR_H */
