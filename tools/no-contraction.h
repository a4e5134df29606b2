/* setup.py makes MSVC read this first. Before Visual Studio 2022, /fp:precise still fuses a * b + c. */
#pragma fp_contract(off)
