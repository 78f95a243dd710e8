# The compiler writes modules, and links no driver.
conv_library(ConvModuleFormat ModuleFile.cpp LINK ConvSupport)

conv_library(ConvExecutionEngine Device.cpp Driver.cpp DriverLibrary.cpp Executable.cpp
             LINK ConvModuleFormat)
