#include "allocations.h"

#include <cstdlib>
#include <new>

namespace {

thread_local std::size_t allocationCount = 0;

} // namespace

std::size_t stepscope::test::allocationsSoFar()
{
    return allocationCount;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the standard library's are reserved
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept
{
    ++allocationCount;
    return std::malloc(size > 0 ? size : 1);
}

void* operator new(std::size_t size)
{
    if (void* memory = operator new(size, std::nothrow))
        return memory;
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept
{
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept
{
    std::free(memory);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
