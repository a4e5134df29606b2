/* setup.py makes Windows compilers read this first. Under /fp:precise, clang-cl and MSVC before 2022 fuse a * b + c. */
#if defined(__clang__)
#pragma STDC FP_CONTRACT OFF
#else
#pragma fp_contract(off)
#endif
