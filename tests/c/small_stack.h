/* Running a function with little stack. Include this before any other header. */
#ifndef SMALL_STACK_H
#define SMALL_STACK_H

#ifdef _WIN32
#define _WIN32_WINNT 0x0602
#define WIN32_LEAN_AND_MEAN
#include <malloc.h>
#include <windows.h>
#else
#define _POSIX_C_SOURCE 200809L
#include <limits.h>
#include <pthread.h>
#endif

#include "check.h"

#ifdef _WIN32
/* Wine gives no thread less than a megabyte, so this uses up the rest. */
static inline void with_stack_of(size_t size, void *(*function)(void *)) {
    const size_t guard_pages = 16 << 10;
    ULONG_PTR lowest, highest;
    volatile char *used;
    GetCurrentThreadStackLimits(&lowest, &highest);
    used = _alloca((ULONG_PTR)&lowest - lowest - guard_pages - size);
    *used = 0;
    function(NULL);
}
#else
typedef struct {
    size_t excess;
    void *(*function)(void *);
} StackJob;

/* ARM's least stack is 128 KiB, so this uses up what is over. */
static inline void *use_up_and_call(void *pointer) {
    const StackJob *job = pointer;
    volatile char used[job->excess + 1];
    used[0] = 0;
    job->function(NULL);
    (void)used[0];
    return NULL;
}

static inline void with_stack_of(size_t size, void *(*function)(void *)) {
    const size_t least = PTHREAD_STACK_MIN;
    StackJob job = {least > size ? least - size : 0, function};
    pthread_attr_t attributes;
    pthread_t thread;
    CHECK(pthread_attr_init(&attributes) == 0);
    CHECK(pthread_attr_setstacksize(&attributes, size + job.excess) == 0);
    CHECK(pthread_create(&thread, &attributes, use_up_and_call, &job) == 0);
    CHECK(pthread_join(thread, NULL) == 0);
    CHECK(pthread_attr_destroy(&attributes) == 0);
}
#endif

#endif
