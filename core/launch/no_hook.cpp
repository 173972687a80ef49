#include "base/errors.h"
#include "base/translate.h"
#include "hook_session.h"
#include "profiler.h"

namespace stepscope {

bool HookSession::isSupported()
{
    return false;
}

std::unique_ptr<HookSession> HookSession::create()
{
    throw Error(Core::tr("the hook works only on Linux"));
}

std::unique_ptr<Profiler> Profiler::create(Handler /*onBatch*/)
{
    throw Error(Core::tr("stacks can be sampled only on x86-64 Linux"));
}

} // namespace stepscope
