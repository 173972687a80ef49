find_package(Boost REQUIRED)

# The analysis runs in one direction. Each stage is a target, which can include only the stages before it.
set(before stepscope_engines)
foreach(stage IN ITEMS hitches profile blame segments statistics findings tuning advice wording groups history report)
    stepscope_module(analysis_${stage} FOLDER ${stage} INCLUDED_AS analysis/${stage} PUBLIC ${before} PRIVATE Boost::headers)
    stepscope_unity(stepscope_analysis_${stage} 0)
    set(before stepscope_analysis_${stage})
endforeach()
foreach(stage IN ITEMS wording report)
    stepscope_cold_module(stepscope_analysis_${stage})
endforeach()
add_library(stepscope_analysis ALIAS ${before})
