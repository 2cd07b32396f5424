file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(bindings OBJECT ${sources})
target_link_libraries(bindings PUBLIC gaplab::core embind)
target_compile_options(bindings PRIVATE -Oz)
target_link_options(bindings PUBLIC --no-entry -sFILESYSTEM=0)

add_executable(module)
target_link_libraries(module PRIVATE bindings)
target_link_options(module PRIVATE -O2
  # The façade hands the module its bytes, so one build serves pages, Workers and Node.
  -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=web,worker
  # No eval, for pages whose policy is script-src 'self' 'wasm-unsafe-eval'.
  -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT)

# With EMBIND_AOT, Emscripten 3.1.58 writes code in place of the types, so they get their own link.
add_executable(module_types)
target_link_libraries(module_types PRIVATE bindings)
target_link_options(module_types PRIVATE -O0 --emit-tsd module.d.ts)
add_dependencies(module module_types)
