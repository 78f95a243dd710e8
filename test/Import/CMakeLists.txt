add_dependencies(check-build conv-plugin)
