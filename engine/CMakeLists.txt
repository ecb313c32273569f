# Kernels are built for AVX-512, AVX2, NEON and plain scalar code. Other sets would only slow the build, and
# the vectors of SVE and RVV cannot be members of a struct.
add_compile_definitions("HWY_DISABLED_TARGETS=(~(HWY_AVX3|HWY_AVX2|HWY_NEON|HWY_EMU128|HWY_SCALAR))")

rinkside_folder(math PUBLIC Threads::Threads PRIVATE Boost::headers hwy::hwy)
rinkside_folder(sampling PUBLIC math PRIVATE Eigen3::Eigen hwy::hwy)
rinkside_folder(diagnostics PUBLIC math PRIVATE hwy::hwy hwy::hwy_contrib)
rinkside_folder(data PUBLIC math)
rinkside_folder(model PUBLIC data sampling diagnostics PRIVATE hwy::hwy)
rinkside_folder(league PUBLIC model)
rinkside_folder(inference PUBLIC league)
rinkside_folder(results PUBLIC inference)

# With a check at every operation of their inlined vector code, these take ten minutes to compile.
if(RINKSIDE_SANITIZE MATCHES "undefined")
  set_source_files_properties(model/families/vote_kernels.cpp model/families/luck_kernels.cpp
    model/families/score_kernels.cpp
    PROPERTIES COMPILE_OPTIONS -fno-sanitize=undefined$<$<CXX_COMPILER_ID:Clang>:,fuzzer-no-link>)
endif()
