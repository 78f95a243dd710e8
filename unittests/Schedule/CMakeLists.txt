conv_unit_test(ScheduleTests ConfigTest.cpp CopyTest.cpp TuningTest.cpp
               LINK ConvTuning)
