stepscope_module(builds PUBLIC stepscope_analysis PRIVATE stepscope_platform Qt6::Core)
stepscope_unity(stepscope_builds 0)
