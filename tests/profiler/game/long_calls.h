#pragma once

/// Makes each of the system calls that a signal or a tracer's stop would cut short, and prints those that
/// were.
void makeLongCalls();
