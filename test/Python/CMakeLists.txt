add_dependencies(check-build convc-runtime convc-compiler)
