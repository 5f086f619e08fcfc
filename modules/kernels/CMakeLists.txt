add_library(xcore_kernels OBJECT
  base/array_view.cpp
  base/cache.cpp
  base/parallel.cpp
  base/scratch.cpp
  gemm/cpu/blocking.cpp
  gemm/cpu/dots.cpp
  gemm/cpu/kernels.cpp
  gemm/cpu/method.cpp
  gemm/cpu/multiply.cpp
  gemm/cpu/tiles.cpp
  gemm/plan.cpp
  gemm/run.cpp)
xcore_configure_target(xcore_kernels)
target_include_directories(xcore_kernels PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(xcore_kernels PUBLIC ${XCORE_HIGHWAY} Threads::Threads ${CMAKE_DL_LIBS})

if(XCORE_WITH_OPENCL)
  target_sources(xcore_kernels PRIVATE
    gemm/opencl/group_tiles.cpp
    gemm/opencl/job.cpp
    gemm/opencl/multiply.cpp
    gemm/opencl/registers.cpp
    ocl/api.cpp
    ocl/completion.cpp
    ocl/device.cpp
    ocl/device_table.cpp
    ocl/launcher.cpp
    ocl/programs.cpp)
  target_compile_definitions(xcore_kernels PUBLIC XCORE_WITH_OPENCL)
  target_include_directories(xcore_kernels SYSTEM PUBLIC "${XCORE_OPENCL_INCLUDE_DIR}")

  set(common gemm/opencl/common.cl)
  set(vectors ${common} gemm/opencl/vectors.cl)
  xcore_embed_opencl(xcore_kernels gemm_finish kGemmFinishSource ${common} gemm/opencl/finish.cl)
  xcore_embed_opencl(xcore_kernels gemm_group_tiles kGemmGroupTilesSource ${common} gemm/opencl/group_tiles.cl)
  xcore_embed_opencl(xcore_kernels gemm_register_tiles kGemmRegisterTilesSource ${vectors} gemm/opencl/register_tiles.cl)
  xcore_embed_opencl(xcore_kernels gemm_pack kGemmPackSource ${vectors} gemm/opencl/pack.cl)
  xcore_embed_opencl(xcore_kernels gemm_dots kGemmDotsSource ${vectors} gemm/opencl/dots.cl)
endif()
