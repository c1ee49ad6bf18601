#pragma once

namespace heatmate::platform {

/// Makes the calling thread, and on Linux the threads that it starts, give way to those of usual
/// priority. It does nothing on a system where priority belongs to the whole process.
void lower_thread_priority();

} // namespace heatmate::platform
