// The cost model's weights and their units. calibration/ has their values.

#ifndef CONV_TARGET_TARGETINFO_COSTWEIGHTS_H
#define CONV_TARGET_TARGETINFO_COSTWEIGHTS_H

// clang-format off
/// Each weight with its default, which is also the prior of a fit.
#define CONV_KERNEL_WEIGHTS(X)                                                 \
  /* Exponents of the p-norm that combines overlapped resources. */            \
  X(stepNorm, 6)              /* within a step */                              \
  X(kernelNorm, 6)            /* of compute and device memory */               \
  /* Ratios of actual time to the counted time at documented rates. */         \
  X(matrix, 1)                /* matrix units, or vector ALUs */               \
  X(operandReads, 1)          /* shared-memory reads */                        \
  X(bulkWrites, 0.5)          /* shared-memory writes by TMA */                \
  X(sharedWrites, 1)          /* shared-memory writes by threads */            \
  X(globalLines, 1)           /* L1 lookups */                                 \
  X(cacheBytes, 1)            /* L2 transfers */                               \
  X(multicast, 0.6)           /* multicast L2 transfers, relative to others */ \
  X(asyncIssue, 1)            /* asynchronous copies, relative to copyIssue */ \
  X(producerPath, 1)          /* a producer's data path, added to latency */   \
  X(stageRelease, 1)          /* from a stage's release to its refill */       \
  X(staging, 1)               /* the epilogue's writes to shared memory */     \
  X(stagingConflicts, 1)      /* their bank conflicts */                       \
  X(storeLines, 1)            /* L1 lookups of stores */                       \
  X(storeBytes, 1)            /* L2 transfers of stores */                     \
  X(onceCycles, 0.5)          /* work done once per workgroup */               \
  X(rampUp, 1)                /* the first loads and the last stores */        \
  X(memoryReads, 1)           /* device memory reads */                        \
  X(memoryWrites, 1)          /* device memory writes */                       \
  X(partialWrites, 2)         /* writes of partial sectors */                  \
  X(haloReads, 0.2)           /* concurrent reads of a halo */                 \
  X(prefetchWaste, 0.1)       /* prefetches of partly used lines */            \
  X(helperMemory, 1.1)        /* the traffic of helper launches */             \
  X(sliceMemory, 1)           /* split-K traffic, relative to helperMemory */  \
  /* Contention penalties: cycles added to the MMAs per cycle of other work. */ \
  X(cacheContention, 0.05)    /* L2 transfers */                               \
  X(readContention, 0.05)     /* shared-memory reads */                        \
  X(producerContention, 0.05) /* the producers' data path */                   \
  X(issueContention, 0.0625)  /* one wave's copy instructions */               \
  X(storeContention, 0.1)     /* L1 lookups of stores */                       \
  X(conflictContention, 0.3)  /* bank conflicts in the epilogue */             \
  X(memoryContention, 0.03)   /* device memory traffic */                      \
  /* Fractions of a time that nothing overlaps. */                             \
  X(exposedEpilogue, 0.15)    /* an epilogue beside another main loop */       \
  X(unevenEpilogue, 0.3)      /* an epilogue beside a shorter main loop */     \
  X(unevenSteps, 1)           /* the extra steps of the longest tile */        \
  X(firstReads, 0.3)          /* the first tiles' reads */                     \
  X(lastWrites, 1)            /* the last tiles' writes */                     \
  /* Cycles for each of these. */                                              \
  X(step, 100)                /* step */                                       \
  X(product, 10)              /* operand read and its MMAs */                  \
  X(barrier, 80)              /* barrier */                                    \
  X(bulkCopy, 30)             /* TMA box */                                    \
  X(clusterBulkCopy, 10)      /* TMA box, added in a cluster */                \
  X(copyIssue, 3)             /* copy instruction of a thread */               \
  X(cacheRequest, 0.5)        /* L2 request */                                 \
  X(prefetchLookup, 1)        /* prefetched line, in L1 */                     \
  X(prefetchRequest, 1)       /* prefetched line, in L2 */                     \
  X(consumerTile, 100)        /* tile of a persistent consumer */              \
  X(producerTile, 50)         /* tile of a producer */                         \
  X(producerSetup, 1)         /* copy instruction, once per tile */            \
  X(subtile, 150)             /* epilogue subtile */                           \
  X(storeIssue, 2)            /* store instruction of a thread */              \
  X(storeRequest, 0.3)        /* L2 request of a store */                      \
  X(storeRun, 4)              /* bulk store of a contiguous run */             \
  X(residentRequest, 0.5)     /* L2 request for a resident input */            \
  X(residentIssue, 3)         /* copy instruction for a resident input */      \
  X(hotRequest, 1)            /* request for one line of a small input */      \
  X(clusterStart, 500)        /* launch with clusters */                       \
  /* Multiples of memoryLatencyCycles. */                                      \
  X(tileLatency, 1)           /* the start of a workgroup */                   \
  X(asyncLatency, 1)          /* an asynchronous or bulk copy */               \
  X(loadLatency, 1)           /* a load into registers */                      \
  X(prefetchedLatency, 0.7)   /* the same, if prefetched */                    \
  X(throttledLatency, 0.15)   /* added for each throttled load */              \
  X(pendingLatency, 1)        /* pending lines that would fill L1 */           \
  /* Multiples of launchMicroseconds. */                                       \
  X(launch, 1)                /* the kernel's launch */                        \
  X(helperLaunch, 1)          /* each helper launch */                         \
  /* Relative changes in bandwidth. */                                         \
  X(idleCacheGain, 0.4)       /* L2 gain if all other units are idle */        \
  X(shortRunLoss, 0.03)       /* memory loss for runs of one line */           \
  X(shortWriteLoss, 1)        /* the same for writes, relative to reads */     \
  X(prefetchLoss, 0.3)        /* memory loss if prefetches fill L2 */          \
  X(smallTileBytes, 200)      /* memory loss, times a tile's bytes */
// clang-format on

namespace conv {

struct KernelWeights {
#define CONV_DECLARE(name, value) double name = value;
  CONV_KERNEL_WEIGHTS(CONV_DECLARE)
#undef CONV_DECLARE
};

/// An architecture's weights for each class of kernel.
struct CostWeights {
  KernelWeights multistage, direct, transpose;
  /// Warp-specialized kernels whose producers issue only bulk copies, and those
  /// whose producer threads copy.
  KernelWeights bulkProducer, threadProducer;
};

} // namespace conv

#endif // CONV_TARGET_TARGETINFO_COSTWEIGHTS_H
