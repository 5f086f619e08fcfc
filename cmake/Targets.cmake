# Settings that the project's targets share.

function(xcore_configure_target target)
  set_target_properties(${target} PROPERTIES
    CXX_STANDARD 17
    CXX_STANDARD_REQUIRED ON
    CXX_EXTENSIONS OFF
    CXX_VISIBILITY_PRESET hidden
    VISIBILITY_INLINES_HIDDEN ON
    POSITION_INDEPENDENT_CODE ON)
  # Of OpenCV's headers, <opencv2/ts.hpp> then brings only core's, which is quicker to compile.
  target_compile_definitions(${target} PRIVATE CV_TS_CORE_ONLY)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W3 /bigobj $<$<BOOL:${XCORE_WARNINGS_AS_ERRORS}>:/WX>)
    target_compile_definitions(${target} PRIVATE NOMINMAX _CRT_SECURE_NO_WARNINGS)
  else()
    # Fused only where the source says so: bodies and tails must round alike.
    target_compile_options(${target} PRIVATE
      -ffp-contract=off -Wall -Wextra $<$<BOOL:${XCORE_WARNINGS_AS_ERRORS}>:-Werror>)
  endif()
endfunction()

# Joins .cl files into the C string `name`, which `target` finds in <program>.cl.hpp.
function(xcore_embed_opencl target program name)
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/generated")
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/EmbedOpenCl.cmake")
  list(TRANSFORM ARGN PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/" OUTPUT_VARIABLE sources)
  add_custom_command(
    OUTPUT "${folder}/${program}.cl.hpp"
    COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${folder}/${program}.cl.hpp" "-DNAME=${name}"
            "-DSOURCES=${sources}" -P "${script}"
    DEPENDS ${sources} "${script}"
    VERBATIM)
  target_sources(${target} PRIVATE "${folder}/${program}.cl.hpp")
  target_include_directories(${target} PRIVATE "${folder}")
endfunction()
