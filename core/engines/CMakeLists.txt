stepscope_module(engines PUBLIC stepscope_display)
stepscope_unity(stepscope_engines 0)
