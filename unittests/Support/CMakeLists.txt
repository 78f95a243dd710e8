conv_unit_test(SupportTests CodeObjectSizeTest.cpp FilesTest.cpp TextTest.cpp
               LINK ConvSupport)
