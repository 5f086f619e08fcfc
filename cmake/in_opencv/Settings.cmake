# For each of xcore's folders in OpenCV's build.
set(XCORE_IN_OPENCV ON)
set(XCORE_WITH_OPENCL OFF)
if(HAVE_OPENCL)
  set(XCORE_WITH_OPENCL ON)
endif()

# Drops what OpenCV chose for its own code and would be wrong for xcore's: its warnings, and fast
# math, which breaks every rule on NaN and the order of sums.
foreach(flags CMAKE_CXX_FLAGS CMAKE_CXX_FLAGS_RELEASE)
  string(REPLACE " " ";" words "${${flags}}")
  list(FILTER words EXCLUDE REGEX "^(-W[^,]*|-pedantic|-ffast-math|/fp:fast)$")
  list(JOIN words " " ${flags})
endforeach()
