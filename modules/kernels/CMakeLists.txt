add_library(xcore_kernels OBJECT
  accumulate/cpu.cpp
  accumulate/kernels.cpp
  accumulate/plan.cpp
  accumulate/run.cpp
  base/array_view.cpp
  base/cache.cpp
  base/checks.cpp
  base/copy.cpp
  base/disabled_targets.cpp
  base/keys.cpp
  base/parallel.cpp
  base/ranking.cpp
  base/runs.cpp
  base/scratch.cpp
  gemm/batch.cpp
  gemm/cpu/batch.cpp
  gemm/cpu/blocking.cpp
  gemm/cpu/dots.cpp
  gemm/cpu/kernels.cpp
  gemm/cpu/method.cpp
  gemm/cpu/multiply.cpp
  gemm/cpu/tiles.cpp
  gemm/cpu/widened.cpp
  gemm/matmul.cpp
  gemm/plan.cpp
  gemm/run.cpp
  minmax/check.cpp
  minmax/cpu.cpp
  minmax/kernels.cpp
  minmax/run.cpp
  minmax/summary.cpp
  peaks/check.cpp
  peaks/cpu.cpp
  peaks/pick.cpp
  peaks/plateaus.cpp
  peaks/run.cpp
  softmax/cpu/elements.cpp
  softmax/cpu/kernels.cpp
  softmax/cpu/slices.cpp
  softmax/cpu/split.cpp
  softmax/extended.cpp
  softmax/plan.cpp
  softmax/run.cpp
  topk/cpu.cpp
  topk/kernels.cpp
  topk/plan.cpp
  topk/run.cpp)
xcore_configure_target(xcore_kernels)
target_include_directories(xcore_kernels PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(xcore_kernels PUBLIC ${XCORE_HIGHWAY} Threads::Threads ${CMAKE_DL_LIBS})

if(XCORE_WITH_OPENCL)
  target_sources(xcore_kernels PRIVATE
    accumulate/opencl.cpp
    gemm/opencl/batch.cpp
    gemm/opencl/gpu.cpp
    gemm/opencl/group_tiles.cpp
    gemm/opencl/job.cpp
    gemm/opencl/multiply.cpp
    gemm/opencl/registers.cpp
    gemm/opencl/split_tiles.cpp
    gemm/opencl/trial.cpp
    minmax/opencl.cpp
    ocl/api.cpp
    ocl/completion.cpp
    ocl/device.cpp
    ocl/device_table.cpp
    ocl/launcher.cpp
    ocl/programs.cpp
    ocl/sm90a.cpp
    ocl/sweep.cpp
    peaks/opencl.cpp
    softmax/opencl/elements.cpp
    softmax/opencl/program.cpp
    softmax/opencl/slices.cpp
    topk/opencl.cpp)
  target_compile_definitions(xcore_kernels PUBLIC XCORE_WITH_OPENCL)
  target_include_directories(xcore_kernels SYSTEM PUBLIC "${XCORE_OPENCL_INCLUDE_DIR}")

  set(sweep ocl/prelude.cl ocl/pieces.cl ocl/lanes.cl)
  xcore_embed_opencl(xcore_kernels copy kCopySource ${sweep} ocl/copy.cl)
  xcore_embed_opencl(xcore_kernels accumulate kAccumulateSource ${sweep} accumulate/accumulate.cl)
  xcore_embed_opencl(xcore_kernels minmax kMinMaxSource ${sweep} minmax/keys.cl minmax/summarize.cl minmax/ties.cl)
  xcore_embed_opencl(xcore_kernels peaks kPeaksSource ocl/prelude.cl ocl/lanes.cl ocl/ranking.cl peaks/peaks.cl)
  xcore_embed_opencl(xcore_kernels topk kTopKSource ${sweep} ocl/ranking.cl topk/topk.cl)
  xcore_embed_opencl(xcore_kernels gemm_batch kGemmBatchSource ${sweep} gemm/opencl/batch.cl)
  set(exp ${sweep} softmax/opencl/exp.cl)
  xcore_embed_opencl(xcore_kernels exp_elements kExpElementsSource ${exp} softmax/opencl/elements.cl)
  xcore_embed_opencl(xcore_kernels exp_slices kExpSlicesSource ${exp} softmax/opencl/teams.cl softmax/opencl/slices.cl)

  set(common ocl/prelude.cl gemm/opencl/common.cl)
  set(vectors ${common} gemm/opencl/vectors.cl)
  xcore_embed_opencl(xcore_kernels gemm_finish kGemmFinishSource ${common} gemm/opencl/finish.cl)
  xcore_embed_opencl(xcore_kernels gemm_group_tiles kGemmGroupTilesSource ${common}
    gemm/opencl/row_pairs.cl gemm/opencl/staging.cl gemm/opencl/group_tiles.cl)
  xcore_embed_opencl(xcore_kernels gemm_subgroup_tiles kGemmSubgroupTilesSource ${common}
    gemm/opencl/row_pairs.cl gemm/opencl/subgroup_tiles.cl)
  xcore_embed_opencl(xcore_kernels gemm_register_tiles kGemmRegisterTilesSource ${vectors} gemm/opencl/register_tiles.cl)
  xcore_embed_opencl(xcore_kernels gemm_pack kGemmPackSource ${vectors} gemm/opencl/pack.cl)
  xcore_embed_opencl(xcore_kernels gemm_dots kGemmDotsSource ${vectors} gemm/opencl/dots.cl)

  set(split gemm/opencl/split)
  set(tile ${common} gemm/opencl/row_pairs.cl ${split}/blocks.cl ${split}/tile.cl)
  xcore_embed_opencl(xcore_kernels gemm_split_pack kGemmSplitPackSource ${common} ${split}/blocks.cl ${split}/pack.cl)
  xcore_embed_opencl(xcore_kernels gemm_split_wgmma kGemmSplitWgmmaSource ${tile} ${split}/wgmma.cl ${split}/multiply.cl)
  xcore_embed_opencl(xcore_kernels gemm_split_mma kGemmSplitMmaSource ${tile}
    ${split}/mma.cl ${split}/single_stage.cl ${split}/multiply.cl)
  xcore_embed_opencl(xcore_kernels gemm_split_emulation kGemmSplitEmulationSource ${tile}
    ${split}/emulation.cl ${split}/single_stage.cl ${split}/multiply.cl)
endif()
