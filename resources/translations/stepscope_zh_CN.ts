<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Core</name>
    <message>
        <source>There are no frames to judge.</source>
        <translation>没有可供判断的帧。</translation>
    </message>
    <message>
        <source>It shows in other parts of the capture too.</source>
        <translation>捕获的其他部分也有此现象。</translation>
    </message>
    <message>
        <source>Sample {} is {}, where {} is usual.</source>
        <translation>第 {} 个采样为 {}，通常为 {}。</translation>
    </message>
    <message>
        <source>Frame {} came after {} in which the program had nothing to draw.</source>
        <translation>第 {} 帧之前有 {}，程序没有内容可绘制。</translation>
    </message>
    <message>
        <source>Frame {} took {}, where {} is usual. It is no hitch.</source>
        <translation>第 {} 帧耗时 {}，通常为 {}。这不算卡顿。</translation>
    </message>
    <message>
        <source>Frame {} reached the display after {}, where {} is usual.</source>
        <translation>第 {} 帧隔了 {} 才显示，通常为 {}。</translation>
    </message>
    <message>
        <source>Frame {} took {}, where {} is usual.</source>
        <translation>第 {} 帧耗时 {}，通常为 {}。</translation>
    </message>
    <message>
        <source>The frame before it built shaders, for {}.</source>
        <translation>前一帧构建了着色器，用时 {}。</translation>
    </message>
    <message>
        <source>{} for {}, where {} is usual.</source>
        <translation>{}了 {}，通常为 {}。</translation>
    </message>
    <message>
        <source>The thread was ready, but waited for a core</source>
        <translation>线程已就绪，但为获得 CPU 核心等待</translation>
    </message>
    <message>
        <source>The thread ran</source>
        <translation>线程运行</translation>
    </message>
    <message>
        <source>The present call lasted</source>
        <translation>呈现调用持续</translation>
    </message>
    <message>
        <source>The GPU was busy for only {} of it.</source>
        <translation>其间 GPU 只工作了 {}。</translation>
    </message>
    <message>
        <source>The presents before it came late too, by {}.</source>
        <translation>之前的几次呈现也迟了 {}。</translation>
    </message>
    <message>
        <source>{} was {}, where {} is usual.</source>
        <translation>{}为 {}，通常为 {}。</translation>
    </message>
    <message>
        <source>{} took {}, where it usually takes {}.</source>
        <translation>{} 耗时 {}，通常为 {}。</translation>
    </message>
    <message>
        <source>CPU work</source>
        <translation>CPU 工作</translation>
    </message>
    <message>
        <source>GPU work</source>
        <translation>GPU 工作</translation>
    </message>
    <message>
        <source>The display</source>
        <translation>显示端</translation>
    </message>
    <message>
        <source>Shader compilation</source>
        <translation>着色器编译</translation>
    </message>
    <message>
        <source>Uploads to the GPU</source>
        <translation>上传到 GPU</translation>
    </message>
    <message>
        <source>A blocked thread</source>
        <translation>线程阻塞</translation>
    </message>
    <message>
        <source>Waiting for a core</source>
        <translation>等待 CPU 核心</translation>
    </message>
    <message>
        <source>Frames run uneven numbers of steps</source>
        <translation>各帧运行的步数不均匀</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>1 帧</translation>
    </message>
    <message>
        <source>The two rates slip by one step every {}.</source>
        <translation>两个频率每 {} 错开一步。</translation>
    </message>
    <message>
        <source>The frame times are uneven, so no step can match them.</source>
        <translation>帧时间不均匀，因此任何步长都无法与之匹配。</translation>
    </message>
    <message>
        <source>The frame rate wanders, so no step can match it.</source>
        <translation>帧率飘忽不定，因此任何步长都无法与之匹配。</translation>
    </message>
    <message>
        <source>Timing noise tips the count back and forth.</source>
        <translation>计时噪声使步数来回跳动。</translation>
    </message>
    <message>
        <source>Interpolate what you draw between the last two steps.</source>
        <translation>绘制时在最近两步之间进行插值。</translation>
    </message>
    <message>
        <source>The GPU limits the frame rate</source>
        <translation>帧率受 GPU 限制</translation>
    </message>
    <message>
        <source>The CPU limits the frame rate</source>
        <translation>帧率受 CPU 限制</translation>
    </message>
    <message>
        <source>Frame times are not held flat, as a cap would hold them.</source>
        <translation>帧时间并不像受帧率上限约束时那样平直。</translation>
    </message>
    <message>
        <source>Bursts of erratic frames</source>
        <translation>帧时间阵发性紊乱</translation>
    </message>
    <message>
        <source>Make the limiter wait on a high-resolution timer, or call timeBeginPeriod(1).</source>
        <translation>让限帧器使用高精度计时器等待，或调用 timeBeginPeriod(1)。</translation>
    </message>
    <message>
        <source>The display is less even than the game</source>
        <translation>显示不如游戏本身均匀</translation>
    </message>
    <message>
        <source>Cap at a rate that divides the refresh rate, or use variable refresh.</source>
        <translation>将帧率上限设为能整除刷新率的值，或使用可变刷新率。</translation>
    </message>
    <message>
        <source>Game time is dropped</source>
        <translation>游戏时间被丢弃</translation>
    </message>
    <message>
        <source>{} of game time was thrown away in {}, so the game fell behind the clock.</source>
        <translation>{1}中共丢弃了 {0} 的游戏时间，因此游戏落后于真实时间。</translation>
    </message>
    <message>
        <source>This is constant, so the game runs in slow motion.</source>
        <translation>这种情况持续存在，因此游戏以慢动作运行。</translation>
    </message>
    <message>
        <source>Lengthen the step or cut its cost, and keep the remainder between frames.</source>
        <translation>加大步长或降低每步开销，并在帧与帧之间保留剩余时间。</translation>
    </message>
    <message>
        <source>If the game must keep to the clock, raise max delta or max steps.</source>
        <translation>如果游戏必须跟上真实时间，请提高最大增量时间或最大步数。</translation>
    </message>
    <message>
        <source>Frame generation</source>
        <translation>帧生成</translation>
    </message>
    <message>
        <source>Presents come in bunches, while the display gets a frame every {}. So the capture is judged by the display.</source>
        <translation>呈现成簇出现，而显示器每 {} 得到一帧。因此按显示端来判断此捕获。</translation>
    </message>
    <message>
        <source>The file marks {} as generated.</source>
        <translation>文件将 {}标记为生成帧。</translation>
    </message>
    <message>
        <source>Many frames run no step</source>
        <translation>许多帧没有运行任何一步</translation>
    </message>
    <message>
        <source>Unless the game interpolates, those frames add no smoothness.</source>
        <translation>除非游戏使用插值，否则这些帧不会让画面更流畅。</translation>
    </message>
    <message>
        <source>The game misses its cap</source>
        <translation>游戏没有达到帧率上限</translation>
    </message>
    <message>
        <source>The naive limiter counts from when a frame began, and so loses every wait for a tick.</source>
        <translation>简单限帧器从一帧开始时计时，因此每次等待刷新的时间都损失了。</translation>
    </message>
    <message>
        <source>Replace the naive limiter with the exact one, which keeps absolute deadlines.</source>
        <translation>用精确限帧器替换简单限帧器，前者使用绝对截止时间。</translation>
    </message>
    <message>
        <source>Keep absolute deadlines in nanoseconds.</source>
        <translation>使用以纳秒计的绝对截止时间。</translation>
    </message>
    <message>
        <source>{}, every {}</source>
        <translation>{}，每 {} 一次</translation>
    </message>
    <message>
        <source>Frames get slower and slower</source>
        <translation>帧越来越慢</translation>
    </message>
    <message>
        <source>A slow stretch, at {} FPS instead of {}</source>
        <translation>有一段变慢，帧率为 {} FPS，而非 {}</translation>
    </message>
    <message>
        <source>Slow stretches, at {} FPS instead of {}</source>
        <translation>有多段变慢，帧率为 {} FPS，而非 {}</translation>
    </message>
    <message>
        <source>Spiral of death</source>
        <translation>死亡螺旋</translation>
    </message>
    <message>
        <source>A spiral of death is near</source>
        <translation>接近死亡螺旋</translation>
    </message>
    <message>
        <source>Each frame owes more steps than the last: up to {} here.</source>
        <translation>每一帧欠下的步数都比上一帧多，此处最多达 {} 步。</translation>
    </message>
    <message>
        <source>Make the step cheaper, or run fewer steps a second.</source>
        <translation>降低每步开销，或减少每秒的步数。</translation>
    </message>
    <message>
        <source>Long and short frames alternate</source>
        <translation>长帧和短帧交替出现</translation>
    </message>
    <message>
        <source>Hitches at the start, which die away</source>
        <translation>开始时有卡顿，之后逐渐消失</translation>
    </message>
    <message>
        <source>, limited by the GPU</source>
        <translation>，受 GPU 限制</translation>
    </message>
    <message>
        <source>, limited by the CPU</source>
        <translation>，受 CPU 限制</translation>
    </message>
    <message>
        <source>, probably limited by the CPU</source>
        <translation>，很可能受 CPU 限制</translation>
    </message>
    <message>
        <source>, under a cap or vsync at {}</source>
        <translation>，帧率上限或垂直同步为 {}</translation>
    </message>
    <message>
        <source>, held there by a cap or vsync</source>
        <translation>，由帧率上限或垂直同步限定</translation>
    </message>
    <message>
        <source> while it draws</source>
        <translation>（仅计绘制期间）</translation>
    </message>
    <message>
        <source>{} to {}</source>
        <translation>{} 到 {}</translation>
    </message>
    <message>
        <source>better</source>
        <translation>更好</translation>
    </message>
    <message>
        <source>worse</source>
        <translation>更差</translation>
    </message>
    <message>
        <source>higher</source>
        <translation>更高</translation>
    </message>
    <message>
        <source>lower</source>
        <translation>更低</translation>
    </message>
    <message>
        <source>same</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>unclear</source>
        <translation>不明确</translation>
    </message>
    <message>
        <source>{} went from {} to {}</source>
        <translation>{}从 {} 变为 {}</translation>
    </message>
    <message>
        <source>With one run a side, noise cannot be judged: {} ({}).</source>
        <translation>每组只有一次运行，无法判断噪声：{}（{}）。</translation>
    </message>
    <message>
        <source>{}, with a 95 % interval of {}</source>
        <translation>{}，95% 置信区间为 {}</translation>
    </message>
    <message>
        <source>{} is better than {}: {} ({}).</source>
        <translation>{} 优于 {}：{}（{}）。</translation>
    </message>
    <message>
        <source>{} is worse than {}: {} ({}).</source>
        <translation>{} 差于 {}：{}（{}）。</translation>
    </message>
    <message>
        <source>{} differs from {}: {} ({}).</source>
        <translation>{} 与 {} 不同：{}（{}）。</translation>
    </message>
    <message>
        <source>No clear difference between {} and {}: {} ({}).</source>
        <translation>{} 与 {} 没有明确差异：{}（{}）。</translation>
    </message>
    <message>
        <source>{} ({:+.3f} ms a frame)</source>
        <translation>{}（每帧 {:+.3f} ms）</translation>
    </message>
    <message>
        <source>The change lies in {}.</source>
        <translation>变化来自 {}。</translation>
    </message>
    <message>
        <source>Record each side at least three times.</source>
        <translation>每组请至少录制三次。</translation>
    </message>
    <message>
        <source>About {} runs a side would settle a change of this size.</source>
        <translation>每组约需 {} 次运行才能确认这种幅度的变化。</translation>
    </message>
    <message>
        <source>These runs were enough to show a change of {} %.</source>
        <translation>这些运行足以显示 {}% 的变化。</translation>
    </message>
    <message>
        <source>About {} runs a side would settle a change of {} %.</source>
        <translation>每组约需 {} 次运行才能确认 {}% 的变化。</translation>
    </message>
    <message>
        <source>Even {} runs a side would not settle it. Try longer runs.</source>
        <translation>即使每组运行 {} 次也无法确认。请尝试更长的运行。</translation>
    </message>
    <message>
        <source>{}: the mean of {} is {}</source>
        <translation>{}：{} 的平均值为 {}</translation>
    </message>
    <message>
        <source>{}: the change is {}, and with one run a side the limit alone decides</source>
        <translation>{}：变化为 {}，每组只有一次运行，因此仅由限值决定</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>95 % interval</source>
        <translation>95% 置信区间</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Each run counts once. Beyond the first figure, a verdict allows for the number of figures, so an interval that leaves out zero may still be unclear.</source>
        <translation>每次运行计为一个观测值。除第一项指标外，判定已按指标数量作了校正，因此即使区间不含零，结果也可能不明确。</translation>
    </message>
    <message>
        <source>{} (1 run)</source>
        <translation>{}（1 次运行）</translation>
    </message>
    <message>
        <source>{} ({} runs)</source>
        <translation>{}（{} 次运行）</translation>
    </message>
    <message>
        <source>Failed {}.</source>
        <translation>未通过 {}。</translation>
    </message>
    <message>
        <source>Passed {}.</source>
        <translation>已通过 {}。</translation>
    </message>
    <message>
        <source>Note: {}</source>
        <translation>注意：{}</translation>
    </message>
    <message>
        <source>Every figure</source>
        <translation>全部指标</translation>
    </message>
    <message>
        <source>Every run</source>
        <translation>全部运行</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>{} (sampled)</source>
        <translation>{}（采样）</translation>
    </message>
    <message>
        <source>Target FPS</source>
        <translation>目标帧率</translation>
    </message>
    <message>
        <source>Fixed step</source>
        <translation>固定步长</translation>
    </message>
    <message>
        <source>Time scale</source>
        <translation>时间缩放</translation>
    </message>
    <message>
        <source>The runs of one group differ. {}: {}.</source>
        <translation>同一组内的各次运行不一致。{}：{}。</translation>
    </message>
    <message>
        <source>{} has the same frame times as {}. A run that is counted twice hides noise.</source>
        <translation>{} 与 {} 的帧时间完全相同。重复计入同一次运行会掩盖噪声。</translation>
    </message>
    <message>
        <source>{}, run {}</source>
        <translation>{}，第 {} 次运行</translation>
    </message>
    <message>
        <source>{} has one run, so its noise is taken to be that of {}.</source>
        <translation>{} 只有一次运行，因此假定其噪声与 {} 相同。</translation>
    </message>
    <message>
        <source>{} is unlike the rest of {}: {} against {}. It still counts, so leave it out if something disturbed it.</source>
        <translation>{} 与 {} 中的其他运行明显不同：{} 对 {}。它仍被计入，如果它受到了干扰，请将其排除。</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>时间（s）</translation>
    </message>
    <message>
        <source>Sampled frame time (ms)</source>
        <translation>采样的帧时间（ms）</translation>
    </message>
    <message>
        <source>Frame time (ms)</source>
        <translation>帧时间（ms）</translation>
    </message>
    <message>
        <source>Frame time</source>
        <translation>帧时间</translation>
    </message>
    <message>
        <source>Time at work on a frame (ms)</source>
        <translation>每帧的工作时间（ms）</translation>
    </message>
    <message>
        <source>{} (ms)</source>
        <translation>{}（ms）</translation>
    </message>
    <message>
        <source>Percentile</source>
        <translation>百分位</translation>
    </message>
    <message>
        <source>Each dot is a run. A bar ends at its group&apos;s mean, and the bracket is that mean&apos;s 95 % interval.</source>
        <translation>每个点是一次运行。条形的末端是该组的平均值，括线是该平均值的 95% 置信区间。</translation>
    </message>
    <message>
        <source>A line is its group&apos;s mean, and the band holds all its runs.</source>
        <translation>线条是该组的平均值，色带涵盖该组的所有运行。</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Percentiles</source>
        <translation>百分位数</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Hardware and settings</source>
        <translation>硬件和设置</translation>
    </message>
    <message>
        <source>Frame timing comparison</source>
        <translation>帧时间对比</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>At</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>通常</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The language of this translation, as in HTML&apos;s lang attribute.</extracomment>
        <translation>zh-CN</translation>
    </message>
    <message>
        <source>{}, from {:.3f} s to {:.3f} s</source>
        <translation>{}，从 {:.3f} s 到 {:.3f} s</translation>
    </message>
    <message>
        <source>Measured:</source>
        <translation>实测：</translation>
    </message>
    <message>
        <source>Suspected:</source>
        <translation>推测：</translation>
    </message>
    <message>
        <source>Try:</source>
        <translation>建议：</translation>
    </message>
    <message>
        <source>Settings:</source>
        <translation>设置：</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>{:.3f} s to {:.3f} s</source>
        <translation>{:.3f} s 到 {:.3f} s</translation>
    </message>
    <message>
        <source>{:.3f} s</source>
        <translation>{:.3f} s</translation>
    </message>
    <message>
        <source>The worst {} of {} hitches</source>
        <translation>{1} 次卡顿中最严重的 {0} 次</translation>
    </message>
    <message>
        <source>Hitches</source>
        <translation>卡顿</translation>
    </message>
    <message>
        <source>Rings mark the worst hitches.</source>
        <translation>圆圈标出了最严重的卡顿。</translation>
    </message>
    <message>
        <source>Frame times</source>
        <translation>帧时间</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Zones, in one frame</source>
        <translation>区段（每帧）</translation>
    </message>
    <message>
        <source>The other zones</source>
        <translation>其他区段</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>Definition, for n frames and a share p</source>
        <translation>定义（n 为帧数，p 为比例）</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Every definition of the lows</source>
        <translation>Low 帧的各种定义</translation>
    </message>
    <message>
        <source>{} has no frames to report on</source>
        <translation>{} 没有可供报告的帧</translation>
    </message>
    <message>
        <source>Frame timing report</source>
        <translation>帧时间报告</translation>
    </message>
    <message>
        <source>With one run a side, noise cannot be judged.</source>
        <translation>每组只有一次运行，无法判断噪声。</translation>
    </message>
    <message>
        <source>up from 0</source>
        <translation>从 0 上升</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均值</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>99 %</source>
        <translation>99%</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>区段</translation>
    </message>
    <message>
        <source>Self ms</source>
        <translation>自身 ms</translation>
    </message>
    <message>
        <source>Total ms</source>
        <translation>总计 ms</translation>
    </message>
    <message>
        <source>99 % ms</source>
        <translation>99% ms</translation>
    </message>
    <message>
        <source>Longest ms</source>
        <translation>最长 ms</translation>
    </message>
    <message>
        <source>Calls a frame</source>
        <translation>每帧调用次数</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用次数</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>CPU governor</source>
        <translation>CPU 调频策略</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Number of GPUs</source>
        <translation>GPU 数量</translation>
    </message>
    <message>
        <source>GPU clock</source>
        <translation>GPU 频率</translation>
    </message>
    <message>
        <source>GPU memory clock</source>
        <translation>显存频率</translation>
    </message>
    <message>
        <source>GPU scheduling</source>
        <translation>GPU 调度</translation>
    </message>
    <message>
        <source>Video memory</source>
        <translation>显存</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Motherboard</source>
        <translation>主板</translation>
    </message>
    <message>
        <source>Operating system</source>
        <translation>操作系统</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>平台</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>驱动程序</translation>
    </message>
    <message>
        <source>Driver package</source>
        <translation>驱动程序包</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>分辨率</translation>
    </message>
    <message>
        <source>Present mode</source>
        <translation>呈现模式</translation>
    </message>
    <message>
        <source>Sync interval</source>
        <translation>同步间隔</translation>
    </message>
    <message>
        <source>Graphics API</source>
        <translation>图形 API</translation>
    </message>
    <message>
        <source>Resizable BAR</source>
        <translation>Resizable BAR</translation>
    </message>
    <message>
        <source>Game mode</source>
        <translation>游戏模式</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>{}.
Its key, in JSON and in gates: {}</source>
        <translation>{}。
它在 JSON 和门限中的键名：{}</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>expected a key, a comparison and a number, such as &apos;p99_ms&gt;20&apos;. {}</source>
        <translation>应依次为键名、比较符和数字，例如 &apos;p99_ms&gt;20&apos;。{}</translation>
    </message>
    <message>
        <source>Quote a name that is not a plain word, as in &apos;zones[&quot;Path finding&quot;].p99_ms&gt;2&apos;</source>
        <translation>不是普通单词的名称要加引号，例如 &apos;zones[&quot;Path finding&quot;].p99_ms&gt;2&apos;</translation>
    </message>
    <message>
        <source>Quote it, or the shell takes the &gt;</source>
        <translation>请加上引号，否则 &gt; 会被 shell 处理掉</translation>
    </message>
    <message>
        <source>write a change with its sign, as in +5%, or a plain limit without the %</source>
        <translation>变化量要带正负号，如 +5%；普通限值则不带 %</translation>
    </message>
    <message>
        <source>a limit with a sign is a change, and needs % after it</source>
        <translation>带正负号的限值表示变化量，后面需要加 %</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a number. The unit is the key&apos;s own</source>
        <translation>“{}”不是数字。单位与该键自身的单位相同</translation>
    </message>
    <message>
        <source> ({:+.2f} % from {})</source>
        <translation>（相对 {1} 变化 {0:+.2f}%）</translation>
    </message>
    <message>
        <source>{}: {} is {}{}</source>
        <translation>{}：{} 为 {}{}</translation>
    </message>
    <message>
        <source>no zone is named &quot;{}&quot;. It has: {}</source>
        <translation>没有名为“{}”的区段。现有：{}</translation>
    </message>
    <message>
        <source>no series has the key &quot;{}&quot;. It has: {}</source>
        <translation>没有键名为“{}”的序列。现有：{}</translation>
    </message>
    <message>
        <source>{} is null, because the log is sampled</source>
        <translation>{} 为 null，因为该日志是采样的</translation>
    </message>
    <message>
        <source>{} is null, because the capture cannot tell it</source>
        <translation>{} 为 null，因为无法从捕获中得出</translation>
    </message>
    <message>
        <source>1000 / the mean time of the slowest floor(pn) + 1 frames</source>
        <translation>1000 / 最慢的 floor(pn) + 1 帧的平均时间</translation>
    </message>
    <message>
        <source>1000 / the frame time at percentile 1 - p (type 7)</source>
        <translation>1000 / 第 1 - p 分位的帧时间（第 7 类）</translation>
    </message>
    <message>
        <source>CapFrameX percentile</source>
        <translation>CapFrameX 百分位</translation>
    </message>
    <message>
        <source>Percentile p (type 8) of each frame&apos;s FPS</source>
        <translation>各帧 FPS 的第 p 分位（第 8 类）</translation>
    </message>
    <message>
        <source>CapFrameX average</source>
        <translation>CapFrameX 平均</translation>
    </message>
    <message>
        <source>1000 / the mean of the frame times at or above percentile 1 - p (type 8)</source>
        <translation>1000 / 不低于第 1 - p 分位（第 8 类）的帧时间的平均值</translation>
    </message>
    <message>
        <source>CapFrameX integral</source>
        <translation>CapFrameX 积分</translation>
    </message>
    <message>
        <source>1000 / the frame with which the slowest frames reach p of all time</source>
        <translation>1000 / 最慢的帧累计达到总时间的 p 时那一帧的时间</translation>
    </message>
    <message>
        <source>The mean FPS of the slowest ceil(pn) frames</source>
        <translation>最慢的 ceil(pn) 帧的平均 FPS</translation>
    </message>
    <message>
        <source>1000 / the mean time of the slowest ceil(pn) frames</source>
        <translation>1000 / 最慢的 ceil(pn) 帧的平均时间</translation>
    </message>
    <message>
        <source>1000 / one frame: the floor(pn)-th slowest</source>
        <translation>1000 / 第 floor(pn) 慢的那一帧的时间</translation>
    </message>
    <message>
        <source>Main figures</source>
        <translation>主要指标</translation>
    </message>
    <message>
        <source>On the display</source>
        <translation>显示端</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>录制</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>区段</translation>
    </message>
    <message>
        <source>Of the frames that have a value in this series</source>
        <translation>仅统计在此序列中有值的帧</translation>
    </message>
    <message>
        <source>{}, values</source>
        <translation>{}，数值个数</translation>
    </message>
    <message>
        <source>{}, mean</source>
        <translation>{}，平均值</translation>
    </message>
    <message>
        <source>{}, least</source>
        <translation>{}，最小值</translation>
    </message>
    <message>
        <source>{}, median</source>
        <translation>{}，中位数</translation>
    </message>
    <message>
        <source>{}, 99th percentile</source>
        <translation>{}，第 99 百分位</translation>
    </message>
    <message>
        <source>{}, most</source>
        <translation>{}，最大值</translation>
    </message>
    <message>
        <source>longest frames per period</source>
        <translation>各周期最长帧</translation>
    </message>
    <message>
        <source>mean frames per period</source>
        <translation>各周期平均帧</translation>
    </message>
    <message>
        <source>sampled frames</source>
        <translation>采样帧</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧数</translation>
    </message>
    <message>
        <source>Frames with a time above zero</source>
        <translation>时间大于零的帧</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>采样数</translation>
    </message>
    <message>
        <source>Rows of a log that holds only some of the frames</source>
        <translation>只包含部分帧的日志的行数</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>The sum of the frame times; in a sampled log, the time that it spans</source>
        <translation>帧时间之和；对于采样日志，是它覆盖的时间</translation>
    </message>
    <message>
        <source>Average frame rate</source>
        <translation>平均帧率</translation>
    </message>
    <message>
        <source>Frames over time, not the mean of each frame&apos;s FPS</source>
        <translation>帧数除以时间，而不是各帧 FPS 的平均值</translation>
    </message>
    <message>
        <source>{} (of {})</source>
        <translation>{}（{}）</translation>
    </message>
    <message>
        <source>Of the log&apos;s {}, and not of every frame</source>
        <translation>按日志中的{}计算，而不是按每一帧</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>最短</translation>
    </message>
    <message>
        <source>Shortest frame</source>
        <translation>最短帧</translation>
    </message>
    <message>
        <source>The shortest frame time</source>
        <translation>最短的帧时间</translation>
    </message>
    <message>
        <source>Median frame</source>
        <translation>中位帧</translation>
    </message>
    <message>
        <source>Half of the frames took this long or less</source>
        <translation>一半的帧耗时不超过此值</translation>
    </message>
    <message>
        <source>95th percentile</source>
        <translation>第 95 百分位</translation>
    </message>
    <message>
        <source>95 % of the frames took this long or less</source>
        <translation>95% 的帧耗时不超过此值</translation>
    </message>
    <message>
        <source>99th percentile</source>
        <translation>第 99 百分位</translation>
    </message>
    <message>
        <source>99 % of the frames took this long or less</source>
        <translation>99% 的帧耗时不超过此值</translation>
    </message>
    <message>
        <source>99.9th percentile</source>
        <translation>第 99.9 百分位</translation>
    </message>
    <message>
        <source>99.9 % of the frames took this long or less</source>
        <translation>99.9% 的帧耗时不超过此值</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>最长</translation>
    </message>
    <message>
        <source>Longest frame</source>
        <translation>最长帧</translation>
    </message>
    <message>
        <source>The longest frame time</source>
        <translation>最长的帧时间</translation>
    </message>
    <message>
        <source>Stutter time</source>
        <translation>卡顿时间占比</translation>
    </message>
    <message>
        <source>The share of time in frames over 2.5 times the recent average, as CapFrameX counts it</source>
        <translation>超过近期平均值 2.5 倍的帧所占的时间比例，算法与 CapFrameX 相同</translation>
    </message>
    <message>
        <source>{} % low of presents ({})</source>
        <translation>呈现的 {}% Low（{}）</translation>
    </message>
    <message>
        <source>{} % low ({})</source>
        <translation>{}% Low（{}）</translation>
    </message>
    <message>
        <source>Frames that took much longer than those around them</source>
        <translation>耗时远长于前后各帧的帧</translation>
    </message>
    <message>
        <source>Hitch time</source>
        <translation>卡顿时间</translation>
    </message>
    <message>
        <source>The time that hitches took beyond a usual frame, in each second</source>
        <translation>每秒内卡顿比正常帧多用的时间</translation>
    </message>
    <message>
        <source>Fixed steps</source>
        <translation>固定步数</translation>
    </message>
    <message>
        <source>FixedUpdate calls</source>
        <translation>FixedUpdate 调用</translation>
    </message>
    <message>
        <source>Dropped time</source>
        <translation>丢弃的时间</translation>
    </message>
    <message>
        <source>Game time that was thrown away instead of simulated</source>
        <translation>未经模拟就被丢弃的游戏时间</translation>
    </message>
    <message>
        <source>The RMS of how far the drawn time advanced in a frame, less {}</source>
        <translation>一帧中所绘时间的推进量减去{}之后的均方根</translation>
    </message>
    <message>
        <source>that frame&apos;s deltaTime</source>
        <translation>该帧的 deltaTime</translation>
    </message>
    <message>
        <source>its interval on the display</source>
        <translation>其显示间隔</translation>
    </message>
    <message>
        <source>Lost frames</source>
        <translation>丢失的帧</translation>
    </message>
    <message>
        <source>Frames that ran, but could not be kept because a reader or the disk fell behind</source>
        <translation>已经运行，但因读取方或磁盘跟不上而未能保留的帧</translation>
    </message>
    <message>
        <source>Displayed, average</source>
        <translation>显示，平均</translation>
    </message>
    <message>
        <source>The rate at which new frames reached the display</source>
        <translation>新帧到达显示器的速率</translation>
    </message>
    <message>
        <source>Displayed, median</source>
        <translation>显示，中位数</translation>
    </message>
    <message>
        <source>The median interval between displayed frames</source>
        <translation>显示帧之间间隔的中位数</translation>
    </message>
    <message>
        <source>Displayed, 99th percentile</source>
        <translation>显示，第 99 百分位</translation>
    </message>
    <message>
        <source>99 % of the intervals between displayed frames were this long or less</source>
        <translation>99% 的显示间隔不超过此值</translation>
    </message>
    <message>
        <source>Displayed, longest</source>
        <translation>显示，最长</translation>
    </message>
    <message>
        <source>The longest interval between displayed frames</source>
        <translation>显示帧之间的最长间隔</translation>
    </message>
    <message>
        <source>1 % low on the display ({})</source>
        <translation>显示端的 1% Low（{}）</translation>
    </message>
    <message>
        <source>Never displayed</source>
        <translation>从未显示</translation>
    </message>
    <message>
        <source>Frames that were presented, but never shown. PresentMon calls them dropped</source>
        <translation>已呈现但从未显示的帧。PresentMon 称之为丢帧</translation>
    </message>
    <message>
        <source>Generated frames</source>
        <translation>生成帧</translation>
    </message>
    <message>
        <source>Frames made by frame generation. They count here, and a replay leaves them out</source>
        <translation>由帧生成产生的帧。此处会计入，回放时不计入</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a numeric key. The keys are {}</source>
        <translation>“{}”不是数值键。可用的键有 {}</translation>
    </message>
    <message>
        <source>This log is sampled: it holds only some of the frames. Its percentiles are of its {}, and it has no frame count, lows or hitches.</source>
        <translation>这是采样日志，只包含部分帧。其百分位数按{}计算，没有帧数、Low 帧和卡顿。</translation>
    </message>
    <message>
        <source>The frame-time figures leave out {}.</source>
        <translation>帧时间指标不含 {}。</translation>
    </message>
    <message>
        <source>Frame generation makes the presents bunch, so their lows and percentiles do not tell how smooth it looks. Judge by the figures on the display.</source>
        <translation>帧生成使呈现成簇出现，因此按呈现计算的 Low 帧和百分位数不能反映流畅度。请以显示端的指标为准。</translation>
    </message>
    <message>
        <source>The program sat idle for {:.3f} s, before {}. That counts in the length and the average, but not in the percentiles, lows or hitches.</source>
        <translation>程序在 {1}之前共空闲了 {0:.3f} s。这段时间计入时长和平均值，但不计入百分位数、Low 帧和卡顿。</translation>
    </message>
    <message>
        <source>The history is full, so the figures leave out the oldest {}.</source>
        <translation>历史记录已满，因此指标不含最早的 {}。</translation>
    </message>
    <message>
        <source>A stop cut {} short. The steps that did not run count as dropped time.</source>
        <translation>停止操作中断了 {}。未运行的步计为丢弃的时间。</translation>
    </message>
    <message>
        <source>{}, calls</source>
        <translation>{}，调用次数</translation>
    </message>
    <message>
        <source>How often the zone was entered</source>
        <translation>进入该区段的次数</translation>
    </message>
    <message>
        <source>{}, calls a frame</source>
        <translation>{}，每帧调用次数</translation>
    </message>
    <message>
        <source>How often the zone was entered in a frame, on average</source>
        <translation>平均每帧进入该区段的次数</translation>
    </message>
    <message>
        <source>{}, total time</source>
        <translation>{}，总时间</translation>
    </message>
    <message>
        <source>The zone&apos;s time in a frame, on average, with the zones inside it</source>
        <translation>该区段平均每帧的时间，包含其内部的区段</translation>
    </message>
    <message>
        <source>{}, self time</source>
        <translation>{}，自身时间</translation>
    </message>
    <message>
        <source>The zone&apos;s time in a frame, on average, less the zones inside it</source>
        <translation>该区段平均每帧的时间，不含其内部的区段</translation>
    </message>
    <message>
        <source>In 99 % of the frames the zone took this long or less</source>
        <translation>在 99% 的帧中，该区段耗时不超过此值</translation>
    </message>
    <message>
        <source>{}, longest</source>
        <translation>{}，最长</translation>
    </message>
    <message>
        <source>The most time that the zone took of one frame</source>
        <translation>该区段在单帧中的最长耗时</translation>
    </message>
    <message>
        <source>A step costs {}, which is too much for any usual step rate, so the step itself must get cheaper.</source>
        <translation>每步开销为 {}，对任何常用的步频来说都太高，必须降低每步自身的开销。</translation>
    </message>
    <message>
        <source>At {} Hz the steps need {:.0f} % of real time. At {} Hz they need {:.0f} %, if a step costs the same.</source>
        <translation>在 {} Hz 下，各步需要占用 {:.0f}% 的真实时间。若每步开销不变，在 {} Hz 下需要 {:.0f}%。</translation>
    </message>
    <message>
        <source>Interpolation hides the longer step.</source>
        <translation>插值可以掩盖较长的步长。</translation>
    </message>
    <message>
        <source>The game cannot hold its cap of {} FPS, while nine frames of ten are quick enough for {}.</source>
        <translation>游戏无法维持 {} FPS 的帧率上限，而九成的帧足以达到 {}。</translation>
    </message>
    <message>
        <source>Nothing was found that another step or cap would cure.</source>
        <translation>没有发现能通过更改步长或帧率上限解决的问题。</translation>
    </message>
    <message>
        <source>The game&apos;s step is not known: name its engine or its step to have that judged too.</source>
        <translation>游戏的步长未知：指定其引擎或步长后即可一并判断。</translation>
    </message>
    <message>
        <source>Keep the step and the cap as they are.</source>
        <translation>保持现有的步长和帧率上限。</translation>
    </message>
    <message>
        <source>.</source>
        <translation>。</translation>
    </message>
    <message>
        <source>Frames run uneven numbers of steps. Interpolation hides that at any frame rate, needs no more steps, and adds {} of latency on average.</source>
        <translation>各帧运行的步数不均匀。插值在任何帧率下都能掩盖这一点，不需要更多步数，平均增加 {} 的延迟。</translation>
    </message>
    <message>
        <source>1 frame</source>
        <translation>1 帧</translation>
    </message>
    <message numerus="yes">
        <source>{} frames</source>
        <translation>
            <numerusform>{} 帧</numerusform>
        </translation>
    </message>
    <message>
        <source>1 zero-length frame</source>
        <translation>1 个零时长帧</translation>
    </message>
    <message numerus="yes">
        <source>{} zero-length frames</source>
        <translation>
            <numerusform>{} 个零时长帧</numerusform>
        </translation>
    </message>
    <message>
        <source>1 row</source>
        <translation>1 行</translation>
    </message>
    <message numerus="yes">
        <source>{} rows</source>
        <translation>
            <numerusform>{} 行</numerusform>
        </translation>
    </message>
    <message>
        <source>1 step</source>
        <translation>1 步</translation>
    </message>
    <message numerus="yes">
        <source>{} steps</source>
        <translation>
            <numerusform>{} 步</numerusform>
        </translation>
    </message>
    <message>
        <source>1 hitch</source>
        <translation>1 次卡顿</translation>
    </message>
    <message numerus="yes">
        <source>{} hitches</source>
        <translation>
            <numerusform>{} 次卡顿</numerusform>
        </translation>
    </message>
    <message>
        <source>matches Bevy 0.19.1</source>
        <translation>与 Bevy 0.19.1 一致</translation>
    </message>
    <message>
        <source>Godot takes a whole number of physics ticks a second, such as 60 Hz</source>
        <translation>Godot 每秒的物理周期数必须是整数，例如 60 Hz</translation>
    </message>
    <message>
        <source>follows Godot 4&apos;s source; not checked against a Godot 4 binary</source>
        <translation>依据 Godot 4 的源代码，未与 Godot 4 的可执行文件核对</translation>
    </message>
    <message>
        <source>matches MainLoop.js 1.0.4</source>
        <translation>与 MainLoop.js 1.0.4 一致</translation>
    </message>
    <message>
        <source>MonoGame needs its step to be at most MaxElapsedTime; raise the max delta</source>
        <translation>MonoGame 要求步长不超过 MaxElapsedTime，请提高最大增量时间</translation>
    </message>
    <message>
        <source>matches MonoGame 3.8.4; a row is one reading of its clock</source>
        <translation>与 MonoGame 3.8.4 一致，每行对应一次时钟读数</translation>
    </message>
    <message>
        <source>the replay is longer than the limit of 250 years</source>
        <translation>回放超过了 250 年的上限</translation>
    </message>
    <message>
        <source>frame {} would last over the limit of 24 hours: a spiral of death with no bound. Lengthen the step, or bound the steps</source>
        <translation>第 {} 帧将超过 24 小时的上限：这是不受限制的死亡螺旋。请加大步长或限制步数</translation>
    </message>
    <message>
        <source>frame {} would last over the limit of 24 hours</source>
        <translation>第 {} 帧将超过 24 小时的上限</translation>
    </message>
    <message>
        <source>An estimate: frames under {} were lengthened to it, as a sleeping cap would.</source>
        <translation>这是估算：短于 {} 的帧被延长到该值，如同休眠式限帧的效果。</translation>
    </message>
    <message>
        <source>An estimate: each step more or fewer than the engine&apos;s defaults would run changes the next frame by {}.</source>
        <translation>这是估算：与引擎的默认设置相比，每多或少运行一步，下一帧就变化 {}。</translation>
    </message>
    <message>
        <source>An estimate: each step more or fewer than was recorded changes the next frame by {}.</source>
        <translation>这是估算：与录制时相比，每多或少运行一步，下一帧就变化 {}。</translation>
    </message>
    <message>
        <source>this log is sampled: it holds some frames and not the others, so a loop cannot be run over it. Record every frame (for MangoHud, log_interval=0)</source>
        <translation>这是采样日志，只包含部分帧，因此无法在其上运行循环。请逐帧录制（MangoHud 请设 log_interval=0）</translation>
    </message>
    <message>
        <source>Stepscope&apos;s own scheduler</source>
        <translation>Stepscope 自己的调度器</translation>
    </message>
    <message>
        <source>matches StepTimer, in its fixed mode</source>
        <translation>与固定模式下的 StepTimer 一致</translation>
    </message>
    <message>
        <source>Truncating (a tutorial&apos;s fault)</source>
        <translation>截断式（教程中的错误写法）</translation>
    </message>
    <message>
        <source>a baseline that throws the remainder away, to show that fault</source>
        <translation>丢弃剩余时间的基准做法，用于演示这种错误</translation>
    </message>
    <message>
        <source>follows Unity&apos;s manual; Unity itself was not run</source>
        <translation>依据 Unity 手册，未实际运行 Unity</translation>
    </message>
    <message>
        <source>this is a folder, not a capture file</source>
        <translation>这是文件夹，不是捕获文件</translation>
    </message>
    <message>
        <source>cannot read it: {}</source>
        <translation>无法读取：{}</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>标准输出</translation>
    </message>
    <message>
        <source>cannot write to standard output</source>
        <translation>无法写入标准输出</translation>
    </message>
    <message>
        <source>cannot write a file with an empty name</source>
        <translation>无法写入名称为空的文件</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>它是文件夹</translation>
    </message>
    <message>
        <source>another recording is writing it</source>
        <translation>另一个录制正在写入它</translation>
    </message>
    <message>
        <source>its reader has stopped reading</source>
        <translation>读取方已停止读取</translation>
    </message>
    <message>
        <source>it was removed during the recording, and no copy could be made: {}</source>
        <translation>它在录制期间被删除，且无法创建副本：{}</translation>
    </message>
    <message>
        <source>it was removed during the recording. What was recorded is in {}</source>
        <translation>它在录制期间被删除。已录制的内容保存在 {}</translation>
    </message>
    <message>
        <source>cannot write {}: {}</source>
        <translation>无法写入 {}：{}</translation>
    </message>
    <message>
        <source>it holds one number, as a SurfaceFlinger dump does when no layer has the name that it was given</source>
        <translation>它只有一个数字，当指定的图层名称不存在时，SurfaceFlinger 转储就是这样</translation>
    </message>
    <message>
        <source>a CapFrameX capture can be read only by an array of durations</source>
        <translation>CapFrameX 捕获只能按时长数组读取</translation>
    </message>
    <message>
        <source>frame {} of run {}</source>
        <translation>第 {1} 次运行的第 {0} 帧</translation>
    </message>
    <message>
        <source>this JSON is not a CapFrameX capture, which has Runs with CaptureData.{}, nor a trace, which has traceEvents</source>
        <translation>此 JSON 既不是 CapFrameX 捕获（应有带 CaptureData.{} 的 Runs），也不是跟踪文件（应有 traceEvents）</translation>
    </message>
    <message>
        <source>Its {} runs were joined end to end.</source>
        <translation>其中的 {} 次运行已首尾相接。</translation>
    </message>
    <message>
        <source>it is named as a clock, but its numbers go up and down</source>
        <translation>它的名称像时钟，但数值时升时降</translation>
    </message>
    <message>
        <source>it is named as frame times, but its numbers rise as a clock&apos;s do</source>
        <translation>它的名称像帧时间，但数值像时钟一样递增</translation>
    </message>
    <message>
        <source>its timestamps run backwards; sort its rows with the oldest first</source>
        <translation>它的时间戳是倒序的，请将各行按从旧到新排序</translation>
    </message>
    <message>
        <source>its numbers fall, as sorted frame times do, or a clock with the newest row first</source>
        <translation>它的数值递减，可能是排过序的帧时间，也可能是最新一行在最前的时钟</translation>
    </message>
    <message>
        <source>its numbers keep rising, as timestamps do, and as frame times do that grow or were sorted</source>
        <translation>它的数值持续递增，可能是时间戳，也可能是不断增长或排过序的帧时间</translation>
    </message>
    <message>
        <source>its numbers neither rise as timestamps do nor look like frame times</source>
        <translation>它的数值既不像时间戳那样递增，也不像帧时间</translation>
    </message>
    <message>
        <source>numbers near {} could be milliseconds or frames a second</source>
        <translation>{} 左右的数值既可能是毫秒，也可能是每秒帧数</translation>
    </message>
    <message>
        <source>cannot tell what {} holds: {}</source>
        <translation>无法判断 {} 的内容：{}</translation>
    </message>
    <message>
        <source>it holds no frames</source>
        <translation>其中没有帧</translation>
    </message>
    <message>
        <source>cannot tell the unit of frame times near {}</source>
        <translation>无法判断 {} 左右的帧时间的单位</translation>
    </message>
    <message>
        <source>The file names no unit. Its timestamps were read as {}.</source>
        <translation>文件没有注明单位。其时间戳按 {} 读取。</translation>
    </message>
    <message>
        <source>The file names no unit. Its frame times were read as {}.</source>
        <translation>文件没有注明单位。其帧时间按 {} 读取。</translation>
    </message>
    <message>
        <source>{} of its {} frame times are zero, as a coarse clock makes them. The figures leave them out; with them, the average is {} FPS.</source>
        <translation>{1} 个帧时间中有 {0} 个为零，这是时钟精度不足造成的。各项指标不含它们；若计入，平均帧率为 {2} FPS。</translation>
    </message>
    <message>
        <source>Its frame times add up to {} s, while its clock covers {} s.</source>
        <translation>其帧时间之和为 {} s，而其时钟覆盖 {} s。</translation>
    </message>
    <message>
        <source>Its display intervals add up to {} s in {} s of frames, so the figures for the display are not to be trusted.</source>
        <translation>在 {1} s 的帧中，显示间隔之和却为 {0} s，因此显示端的指标不可信。</translation>
    </message>
    <message>
        <source>a frame of {} is over the limit of 24 hours; check the unit</source>
        <translation>有一帧长达 {}，超过了 24 小时的上限，请检查单位</translation>
    </message>
    <message>
        <source>the capture is longer than the limit of 250 years</source>
        <translation>捕获超过了 250 年的上限</translation>
    </message>
    <message>
        <source>more than the limit of 50 million frames</source>
        <translation>超过了 5000 万帧的上限</translation>
    </message>
    <message>
        <source>more than the limit of 10,000 streams</source>
        <translation>超过了 10,000 个流的上限</translation>
    </message>
    <message>
        <source>Skipped {}.</source>
        <translation>已跳过 {}。</translation>
    </message>
    <message>
        <source>it holds no frames, only {}</source>
        <translation>其中没有帧，只有 {}</translation>
    </message>
    <message>
        <source>{} with no usable frame time (first at {})</source>
        <translation>{}没有可用的帧时间（首次出现在{}）</translation>
    </message>
    <message>
        <source>larger than the limit of 8 GiB for a trace</source>
        <translation>超过了跟踪文件 8 GiB 的上限</translation>
    </message>
    <message>
        <source>larger than the limit of 512 MiB for a JSON file</source>
        <translation>超过了 JSON 文件 512 MiB 的上限</translation>
    </message>
    <message>
        <source>not valid JSON: {}</source>
        <translation>不是有效的 JSON：{}</translation>
    </message>
    <message>
        <source>it is cut off</source>
        <translation>内容不完整</translation>
    </message>
    <message>
        <source>this JSON holds no trace events</source>
        <translation>此 JSON 中没有跟踪事件</translation>
    </message>
    <message>
        <source>The trace is cut off. All of its whole events were read.</source>
        <translation>跟踪文件不完整。其中所有完整的事件都已读取。</translation>
    </message>
    <message>
        <source>Events that are not valid JSON were left out: {}.</source>
        <translation>已略去不是有效 JSON 的事件：{}。</translation>
    </message>
    <message>
        <source>It has no elapsed times, which would tell whether MangoHud logged every frame.</source>
        <translation>其中没有经过时间，无法判断 MangoHud 是否记录了每一帧。</translation>
    </message>
    <message>
        <source>MangoHud&apos;s first frame is longer than the whole log before it, and was left out.</source>
        <translation>MangoHud 的第一帧比此前的整个日志还长，已略去。</translation>
    </message>
    <message>
        <source>this MangoHud log has no frametime column. Versions before 0.6 log only averaged FPS</source>
        <translation>此 MangoHud 日志没有 frametime 列。0.6 之前的版本只记录平均 FPS</translation>
    </message>
    <message>
        <source>this is a summary, not a capture; open the per-frame log instead</source>
        <translation>这是摘要而不是捕获，请改为打开逐帧日志</translation>
    </message>
    <message>
        <source>each of its rows has a name of its own, so they do not look like frames</source>
        <translation>它的每一行都有各自的名称，看起来不像帧</translation>
    </message>
    <message>
        <source>this is not a capture: no column holds times</source>
        <translation>这不是捕获：没有任何一列是时间</translation>
    </message>
    <message>
        <source>cannot tell which column holds the frame times</source>
        <translation>无法判断哪一列是帧时间</translation>
    </message>
    <message>
        <source>no column is named as a frame time</source>
        <translation>没有任何一列的名称表示帧时间</translation>
    </message>
    <message>
        <source>No column is named as a frame time, so &quot;{}&quot; was read as one.</source>
        <translation>没有任何一列的名称表示帧时间，因此将“{}”当作帧时间读取。</translation>
    </message>
    <message>
        <source>its timestamps are {} s apart, so its rows look like samples, not frames</source>
        <translation>它的时间戳相隔 {} s，各行看起来是采样而不是帧</translation>
    </message>
    <message>
        <source>{} covers only part of the time from one row to the next</source>
        <translation>{} 只覆盖了相邻两行之间的部分时间</translation>
    </message>
    <message>
        <source>The driver showed some presents more than once, as frame generation does. Each counts as one frame, and its displayed interval is the mean of its showings.</source>
        <translation>驱动程序将某些呈现显示了不止一次，帧生成就会这样。每次呈现计为一帧，其显示间隔取各次显示的平均值。</translation>
    </message>
    <message>
        <source>cannot tell which column holds the timestamps</source>
        <translation>无法判断哪一列是时间戳</translation>
    </message>
    <message>
        <source>{} is a clock</source>
        <translation>{} 是时钟</translation>
    </message>
    <message>
        <source>cannot tell which column holds the game&apos;s frame rate</source>
        <translation>无法判断哪一列是游戏的帧率</translation>
    </message>
    <message>
        <source>{} holds frame rates, and no clock tells whether each is one frame&apos;s or an average</source>
        <translation>{} 是帧率，但没有时钟可用来判断每个值是单帧的还是平均值</translation>
    </message>
    <message>
        <source>it is in Stepscope format {}, and this version reads up to format {}; update Stepscope</source>
        <translation>它是 Stepscope 格式 {}，而此版本最高只能读取格式 {}，请更新 Stepscope</translation>
    </message>
    <message>
        <source>The rows after frame {} are out of order, and were renumbered as they stand.</source>
        <translation>第 {} 帧之后的行顺序有误，已按现有顺序重新编号。</translation>
    </message>
    <message>
        <source>Some cells of {} are unreadable or out of range, and count as unknown.</source>
        <translation>{} 的某些单元格无法读取或超出范围，按未知处理。</translation>
    </message>
    <message>
        <source>{}, or another log that it lists,</source>
        <translation>{} 或它列出的其他日志</translation>
    </message>
    <message>
        <source>the per-frame log beside it</source>
        <translation>它旁边的逐帧日志</translation>
    </message>
    <message>
        <source>this is Afterburner&apos;s summary, not a capture; open its monitoring log (.hml) instead</source>
        <translation>这是 Afterburner 的摘要而不是捕获，请改为打开其监控日志（.hml）</translation>
    </message>
    <message>
        <source>this gfxinfo dump holds only a summary; dump it with &quot;framestats&quot; after the package&apos;s name</source>
        <translation>此 gfxinfo 转储只有摘要，转储时请在包名之后加上“framestats”</translation>
    </message>
    <message>
        <source>this is a summary, not a capture; open {} instead</source>
        <translation>这是摘要而不是捕获，请改为打开 {}</translation>
    </message>
    <message>
        <source>most rows have {} cells, and the header has {} names</source>
        <translation>多数行有 {} 个单元格，而表头有 {} 个名称</translation>
    </message>
    <message>
        <source>{}. If the numbers have decimal commas, save the file with semicolons between its cells</source>
        <translation>{}。如果数字以逗号作小数点，请用分号分隔单元格后再保存</translation>
    </message>
    <message>
        <source>{}, so it is not clear which name goes with which column</source>
        <translation>{}，因此无法确定名称与列的对应关系</translation>
    </message>
    <message>
        <source>it has no frame-time column</source>
        <translation>其中没有帧时间列</translation>
    </message>
    <message>
        <source>no column is called &quot;{}&quot;</source>
        <translation>没有名为“{}”的列</translation>
    </message>
    <message>
        <source>column {}</source>
        <translation>第 {} 列</translation>
    </message>
    <message>
        <source>The last row (line {}) is cut off, and was left out.</source>
        <translation>最后一行（第 {} 行）不完整，已略去。</translation>
    </message>
    <message>
        <source>line {}: {}</source>
        <translation>第 {} 行：{}</translation>
    </message>
    <message>
        <source>Rows past a limit are left out. The first was {}.</source>
        <translation>超出上限的行已略去。第一处是{}。</translation>
    </message>
    <message>
        <source>line {}</source>
        <translation>第 {} 行</translation>
    </message>
    <message>
        <source>this is not a capture: its first lines hold no table or list of numbers</source>
        <translation>这不是捕获：开头几行既没有表格，也没有数字列表</translation>
    </message>
    <message>
        <source>this is not a capture: it reads as text, not as a table or a list of numbers</source>
        <translation>这不是捕获：内容是文本，而不是表格或数字列表</translation>
    </message>
    <message>
        <source>this is Tracy&apos;s summary, not a capture; export it again with tracy-csvexport -u</source>
        <translation>这是 Tracy 的摘要而不是捕获，请用 tracy-csvexport -u 重新导出</translation>
    </message>
    <message>
        <source>unpacked, it has more rows than the limit of 50 million frames</source>
        <translation>解压后的行数超过了 5000 万帧的上限</translation>
    </message>
    <message>
        <source>it holds only comments</source>
        <translation>其中只有注释</translation>
    </message>
    <message>
        <source>its gzip data is cut off</source>
        <translation>其 gzip 数据不完整</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>Its gzip data is cut off. What came before was read.</source>
        <translation>其 gzip 数据不完整。已读取中断之前的部分。</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>{}: there is not enough memory to hold it</source>
        <translation>{}：内存不足，无法载入</translation>
    </message>
    <message>
        <source>no stream is called &quot;{}&quot;. The streams are:</source>
        <translation>没有名为“{}”的流。现有的流：</translation>
    </message>
    <message>
        <source>unnamed</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>this is a ZIP archive or a spreadsheet; unpack it, or save the sheet as CSV</source>
        <translation>这是 ZIP 压缩包或电子表格，请先解压，或将工作表另存为 CSV</translation>
    </message>
    <message>
        <source>this is a binary file, not a text capture</source>
        <translation>这是二进制文件，不是文本捕获</translation>
    </message>
    <message>
        <source>its gzip data is damaged: {}</source>
        <translation>其 gzip 数据已损坏：{}</translation>
    </message>
    <message>
        <source>an event is larger than the limit of 64 MiB</source>
        <translation>有一个事件超过了 64 MiB 的上限</translation>
    </message>
    <message>
        <source>the JSON is nested deeper than the limit of 64</source>
        <translation>JSON 的嵌套超过了 64 层的上限</translation>
    </message>
    <message>
        <source>longer than the limit of 1 MiB</source>
        <translation>超过了 1 MiB 的长度上限</translation>
    </message>
    <message>
        <source>zones are nested deeper than the limit of 256</source>
        <translation>区段的嵌套超过了 256 层的上限</translation>
    </message>
    <message>
        <source>it marks no frames, and no zone repeats as a frame does</source>
        <translation>其中没有标出帧，也没有像帧那样重复出现的区段</translation>
    </message>
    <message>
        <source>it marks no frames, and more than one zone could begin them</source>
        <translation>其中没有标出帧，且不止一个区段可能是帧的起点</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>it is a trace of Stepscope format {}, and this version reads up to format {}; update Stepscope</source>
        <translation>它是 Stepscope 格式 {} 的跟踪文件，而此版本最高只能读取格式 {}，请更新 Stepscope</translation>
    </message>
    <message>
        <source>the frame after number {}</source>
        <translation>第 {} 帧之后的那一帧</translation>
    </message>
    <message>
        <source>Thread {}</source>
        <translation>线程 {}</translation>
    </message>
    <message>
        <source>it holds no frames: what begins them comes only once</source>
        <translation>其中没有帧：作为帧起点的事件只出现了一次</translation>
    </message>
    <message>
        <source>no zone is called &quot;{}&quot;</source>
        <translation>没有名为“{}”的区段</translation>
    </message>
    <message>
        <source>Each frame runs from one start of &quot;{}&quot; to the next.</source>
        <translation>每一帧从“{}”的一次开始算到下一次开始。</translation>
    </message>
    <message>
        <source>more than the limit of 50 million zones</source>
        <translation>超过了 5000 万个区段的上限</translation>
    </message>
    <message>
        <source>the trace has reached the limit of 50 million frames</source>
        <translation>跟踪文件已达到 5000 万帧的上限</translation>
    </message>
    <message>
        <source>the trace has reached the limit of 8 GiB</source>
        <translation>跟踪文件已达到 8 GiB 的上限</translation>
    </message>
    <message>
        <source>there are no frames to write</source>
        <translation>没有可写入的帧</translation>
    </message>
    <message>
        <source>The hook saw no frame. If this program only asks a launcher that is running already to start the game, start the game&apos;s own program instead.</source>
        <translation>钩子没有看到任何帧。如果此程序只是请求已在运行的启动器来启动游戏，请改为直接启动游戏本身的程序。</translation>
    </message>
    <message>
        <source>The game is a 32-bit program, which the 64-bit hook cannot enter. Use its 64-bit build.</source>
        <translation>该游戏是 32 位程序，64 位的钩子无法进入。请使用它的 64 位版本。</translation>
    </message>
    <message>
        <source>The hook was not loaded into the game. A launcher script may replace LD_PRELOAD, or the game may be static, set-user-ID or in a sandbox. Try starting the game&apos;s own program.</source>
        <translation>钩子没有加载到游戏中。可能是启动脚本替换了 LD_PRELOAD，也可能游戏是静态链接的、设置了 set-user-ID 或运行在沙箱中。请尝试直接启动游戏本身的程序。</translation>
    </message>
    <message>
        <source>The hook is in the game, which has loaded OpenGL or Vulkan but has presented no frame with it. It may still be loading, or be drawing in software: look in its video settings.</source>
        <translation>钩子已进入游戏，游戏加载了 OpenGL 或 Vulkan，但尚未用它呈现任何帧。它可能仍在加载，或正在使用软件渲染，请查看其视频设置。</translation>
    </message>
    <message>
        <source>The hook is in the game, which uses SDL without OpenGL or Vulkan. Try starting it with SDL_RENDER_DRIVER=opengl and SDL_FRAMEBUFFER_ACCELERATION=opengl.</source>
        <translation>钩子已进入游戏，但游戏使用 SDL 而未使用 OpenGL 或 Vulkan。请尝试以 SDL_RENDER_DRIVER=opengl 和 SDL_FRAMEBUFFER_ACCELERATION=opengl 启动它。</translation>
    </message>
    <message>
        <source>The hook is in the game, but the game has loaded neither OpenGL nor Vulkan. If it has a choice of renderers, choose one of those.</source>
        <translation>钩子已进入游戏，但游戏既没有加载 OpenGL 也没有加载 Vulkan。如果可以选择渲染器，请选择其中之一。</translation>
    </message>
    <message>
        <source>the hook is missing from this installation: {}</source>
        <translation>此安装中缺少钩子：{}</translation>
    </message>
    <message>
        <source>cannot make the symbolic link {}</source>
        <translation>无法创建符号链接 {}</translation>
    </message>
    <message>
        <source>cannot make a temporary folder: {}</source>
        <translation>无法创建临时文件夹：{}</translation>
    </message>
    <message>
        <source>the hook works only on Linux</source>
        <translation>钩子仅支持 Linux</translation>
    </message>
    <message>
        <source>Update&apos;s deltaTime</source>
        <translation>Update 的 deltaTime</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>插值系数</translation>
    </message>
    <message>
        <source>Time left over</source>
        <translation>剩余时间</translation>
    </message>
    <message>
        <source>Adjusted time</source>
        <translation>调整的时间</translation>
    </message>
    <message>
        <source>FixedUpdate</source>
        <translation>FixedUpdate</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Update</translation>
    </message>
    <message>
        <source>LateUpdate</source>
        <translation>LateUpdate</translation>
    </message>
    <message>
        <source>Render</source>
        <translation>渲染</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Time between CPU frame starts</source>
        <translation>CPU 帧起点间隔</translation>
    </message>
    <message>
        <source>Time between displayed frames</source>
        <translation>显示帧间隔</translation>
    </message>
    <message>
        <source>CPU time</source>
        <translation>CPU 时间</translation>
    </message>
    <message>
        <source>GPU time</source>
        <translation>GPU 时间</translation>
    </message>
    <message>
        <source>Latency to the display</source>
        <translation>显示延迟</translation>
    </message>
    <message>
        <source>Input latency</source>
        <translation>输入延迟</translation>
    </message>
    <message>
        <source>Animation error</source>
        <translation>动画误差</translation>
    </message>
    <message>
        <source>CPU load</source>
        <translation>CPU 负载</translation>
    </message>
    <message>
        <source>GPU load</source>
        <translation>GPU 负载</translation>
    </message>
    <message>
        <source>CPU temperature</source>
        <translation>CPU 温度</translation>
    </message>
    <message>
        <source>GPU temperature</source>
        <translation>GPU 温度</translation>
    </message>
    <message>
        <source>CPU clock</source>
        <translation>CPU 频率</translation>
    </message>
    <message>
        <source>CPU power</source>
        <translation>CPU 功耗</translation>
    </message>
    <message>
        <source>GPU power</source>
        <translation>GPU 功耗</translation>
    </message>
    <message>
        <source>Memory in use</source>
        <translation>已用内存</translation>
    </message>
    <message>
        <source>Video memory in use</source>
        <translation>已用显存</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>帧率</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>阻塞</translation>
    </message>
    <message>
        <source>Presenting</source>
        <translation>呈现</translation>
    </message>
    <message>
        <source>Waiting for the cap</source>
        <translation>等待帧率上限</translation>
    </message>
    <message>
        <source>Time in draw calls</source>
        <translation>绘制调用耗时</translation>
    </message>
    <message>
        <source>Draw calls</source>
        <translation>绘制调用</translation>
    </message>
    <message>
        <source>Read from disk</source>
        <translation>磁盘读取量</translation>
    </message>
    <message>
        <source>Page faults that read the disk</source>
        <translation>需要读盘的缺页</translation>
    </message>
    <message>
        <source>more than the limit of 4,096 series</source>
        <translation>超过了 4,096 个序列的上限</translation>
    </message>
    <message>
        <source>more than the limit of 65,536 zone names</source>
        <translation>超过了 65,536 个区段名称的上限</translation>
    </message>
    <message>
        <source>more than the limit of 1,024 threads</source>
        <translation>超过了 1,024 个线程的上限</translation>
    </message>
    <message>
        <source>frame {}: &quot;{}&quot; is not an input such as 120@345x78</source>
        <translation>第 {} 帧：“{}”不是形如 120@345x78 的输入</translation>
    </message>
    <message>
        <source>it has no state hashes, so it is not a recording of the built-in scene</source>
        <translation>其中没有状态哈希，因此不是内置场景的录制</translation>
    </message>
    <message>
        <source>it starts at frame {}, and the scene can only be run again from frame 1</source>
        <translation>它从第 {} 帧开始，而场景只能从第 1 帧重新运行</translation>
    </message>
    <message>
        <source>it has more than the limit of 2,000 million steps to verify</source>
        <translation>需要验证的步数超过了 20 亿的上限</translation>
    </message>
    <message>
        <source>it has no step with a state hash to check</source>
        <translation>其中没有带状态哈希的步可供检查</translation>
    </message>
    <message>
        <source>Frame {} is missing or incomplete, so only the frames before it were checked.</source>
        <translation>第 {} 帧缺失或不完整，因此只检查了它之前的帧。</translation>
    </message>
    <message>
        <source>it is longer than the limit of 250 years</source>
        <translation>它超过了 250 年的上限</translation>
    </message>
    <message>
        <source>A line from the game was refused: {}.</source>
        <translation>拒绝了游戏发来的一行：{}。</translation>
    </message>
    <message>
        <source>The game refused a setting: {}</source>
        <translation>游戏拒绝了一项设置：{}</translation>
    </message>
    <message>
        <source>The game sent too many zones before its first frame, and some were dropped.</source>
        <translation>游戏在第一帧之前发送了过多区段，其中一些已被丢弃。</translation>
    </message>
    <message>
        <source>cannot start {}: there is no folder {}</source>
        <translation>无法启动 {}：文件夹 {} 不存在</translation>
    </message>
    <message>
        <source>cannot start {}: {}</source>
        <translation>无法启动 {}：{}</translation>
    </message>
    <message>
        <source>its time or its number jumps too far ahead</source>
        <translation>其时间或编号向前跳得太远</translation>
    </message>
    <message>
        <source>Only the first game is written to the file. Save this one to keep it.</source>
        <translation>只有第一个游戏会写入文件。若要保留这一个，请保存它。</translation>
    </message>
    <message>
        <source>The game has {}. The others are left out.</source>
        <translation>游戏{}。其余的已略去。</translation>
    </message>
    <message>
        <source>name {} is used before its name line</source>
        <translation>名称 {} 在其定义行之前就被使用</translation>
    </message>
    <message>
        <source>The game was in a very long frame when the time was up, and that frame is missing.</source>
        <translation>时间到时游戏正处于一个很长的帧中，该帧未被记录。</translation>
    </message>
    <message>
        <source>The game quit without closing the link, so its last frames may be missing.</source>
        <translation>游戏退出时没有关闭连接，因此最后几帧可能缺失。</translation>
    </message>
    <message>
        <source>cannot listen on port {}: {}</source>
        <translation>无法监听端口 {}：{}</translation>
    </message>
    <message>
        <source>The game was asked for {}, but it has only {}.</source>
        <translation>已向游戏请求 {}，但它只有 {}。</translation>
    </message>
    <message>
        <source>The game took other values than were asked for: {}.</source>
        <translation>游戏采用的值与请求的不同：{}。</translation>
    </message>
    <message>
        <source>The game was asked for {}, but it reports no valid settings.</source>
        <translation>已向游戏请求 {}，但它没有报告有效的设置。</translation>
    </message>
    <message>
        <source>The game did not answer the request for {}.</source>
        <translation>游戏没有回应对 {} 的请求。</translation>
    </message>
    <message>
        <source>The disk fell behind, and the recording lacks {}.</source>
        <translation>磁盘跟不上，录制缺少 {}。</translation>
    </message>
    <message>
        <source>The disk fell behind, and the recording lacks {} zones and markers.</source>
        <translation>磁盘跟不上，录制缺少 {} 个区段和标记。</translation>
    </message>
    <message>
        <source>The CSV lacks the counters that began after its header was written: {}. A trace keeps them.</source>
        <translation>CSV 缺少在表头写入之后才出现的计数器：{}。跟踪文件会保留它们。</translation>
    </message>
    <message>
        <source>out of memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>Memory ran short, so the history holds only the newest {}.</source>
        <translation>内存不足，因此历史记录只保留最新的 {}。</translation>
    </message>
    <message>
        <source>{} of the game&apos;s zones, counters and markers were dropped: they came too fast, or passed a limit.</source>
        <translation>游戏的区段、计数器和标记中有 {} 个被丢弃：它们来得太快，或超过了上限。</translation>
    </message>
    <message>
        <source>{}: the image could not be encoded</source>
        <translation>{}：无法对图像编码</translation>
    </message>
    <message>
        <source>the demo capture is missing from this build</source>
        <translation>此构建版本中缺少演示捕获</translation>
    </message>
    <message>
        <source>The steps leave {:.0f} % of real time free.</source>
        <translation>各步运行之后还剩 {:.0f}% 的真实时间。</translation>
    </message>
    <message>
        <source>For {}:</source>
        <translation>用于 {}：</translation>
    </message>
    <message>
        <source>What other steps and caps would do. The star marks the one to ship.</source>
        <translation>其他步长和帧率上限的效果。星号标出了建议发布的设置。</translation>
    </message>
    <message>
        <source>Step Hz</source>
        <translation>步频 Hz</translation>
    </message>
    <message>
        <source>Cap FPS</source>
        <translation>上限 FPS</translation>
    </message>
    <message>
        <source>interpolated</source>
        <translation>有插值</translation>
    </message>
    <message>
        <source>Dropped ms</source>
        <translation>丢弃 ms</translation>
    </message>
    <message>
        <source>Simulation %</source>
        <translation>模拟 %</translation>
    </message>
    <message>
        <source>as is</source>
        <translation>不变</translation>
    </message>
    <message>
        <source>note: {}</source>
        <translation>注意：{}</translation>
    </message>
    <message>
        <source>With one run a side, noise cannot be judged. To judge it, record each build several times and use: compare A... --vs B...</source>
        <translation>每组只有一次运行，无法判断噪声。若要判断，请将每个构建版本录制多次，然后使用：compare A... --vs B...</translation>
    </message>
    <message>
        <source>Close whatever else keeps the processor busy.</source>
        <translation>关闭其他占用处理器的程序。</translation>
    </message>
    <message>
        <source>Find what the game sleeps or waits for, such as a lower cap of its own.</source>
        <translation>查明游戏在休眠或等待什么，例如它自己是否有更低的帧率上限。</translation>
    </message>
    <message>
        <source>Cut the GPU&apos;s work, or turn vsync off if the display is slower than the cap.</source>
        <translation>减少 GPU 的工作量；如果显示器的刷新率低于帧率上限，则关闭垂直同步。</translation>
    </message>
    <message>
        <source>The linked game</source>
        <translation>已连接的游戏</translation>
    </message>
    <message>
        <source>The built-in loop</source>
        <translation>内置循环</translation>
    </message>
    <message>
        <source>The zones&apos; figures may be too low, because of what was lost.</source>
        <translation>由于有数据丢失，区段的数值可能偏低。</translation>
    </message>
    <message>
        <source>Some rows have too many or too few cells, so their values may be in the wrong columns. Only what is certain was read from them. The first such row is line {}.</source>
        <translation>有些行的单元格过多或过少，其数值可能不在对应的列中。这些行只读取了能够确定的部分。首次出现在第 {} 行。</translation>
    </message>
    <message>
        <source>Zones and markers that passed a limit, or came far out of order, are left out: {}.</source>
        <translation>超出上限或严重乱序的区段和标记已略去：{}。</translation>
    </message>
    <message>
        <source>Values that came more than a second after their frames are left out: {}.</source>
        <translation>晚于所属帧一秒以上才到达的数值已略去：{}。</translation>
    </message>
    <message>
        <source>In all, {} lines from the game were refused.</source>
        <translation>共有 {} 行来自游戏的数据被拒绝。</translation>
    </message>
    <message>
        <source>The log holds only each period&apos;s longest frame, of up to {}, so it does not tell the frame rate. Log the frame rate too, or record every frame.</source>
        <translation>该日志只记录了每个周期中最长的一帧（最长 {}），因此无法得出帧率。请同时记录帧率，或逐帧录制。</translation>
    </message>
    <message>
        <source>The mean of the samples&apos; frame rates, over time</source>
        <translation>各采样帧率按时间的平均值</translation>
    </message>
    <message>
        <source>In {} the game drew no frame. That counts in the average, but not in the percentiles.</source>
        <translation>有 {}游戏没有绘制任何帧。这些计入平均值，但不计入百分位数。</translation>
    </message>
    <message>
        <source>{} steps by more than a frame, so the rows may be samples</source>
        <translation>{}的步长超过一帧，因此这些行可能是采样</translation>
    </message>
    <message>
        <source>The file names no unit. Its samples were read as frame rates.</source>
        <translation>文件没有注明单位。其采样值按帧率读取。</translation>
    </message>
    <message>
        <source>The file has no clock. Each of its rows was taken to stand for one second.</source>
        <translation>文件没有时钟。每一行按一秒计。</translation>
    </message>
    <message>
        <source>more than the limit of 50 million values for a JSON file</source>
        <translation>超过了 JSON 文件 5000 万个值的上限</translation>
    </message>
    <message>
        <source>A gap of {} in the log</source>
        <translation>日志中有 {} 的间断</translation>
    </message>
    <message>
        <source>Its clock shows gaps that no frame accounts for: {} s in all, the first at {} s. They are marked, and count in no figure.</source>
        <translation>其时钟有不属于任何帧的间断：共 {} s，第一处在 {} s。它们已加上标记，不计入任何数值。</translation>
    </message>
    <message>
        <source>In this file, {}. The columns after {} are left out, as their names may belong to others.</source>
        <translation>在此文件中，{}。{}之后的列已略去，因为它们的名称可能属于其他列。</translation>
    </message>
    <message>
        <source>Its header comes again on line {}. The rows under it were joined to those above.</source>
        <translation>表头在第 {} 行再次出现。其下各行已与上面的行合并。</translation>
    </message>
    <message>
        <source>Its first rows have at most {} cells, and its header has {} names. The last columns were taken to be empty.</source>
        <translation>开头几行最多有 {} 个单元格，而表头有 {} 个名称。最后几列按空列处理。</translation>
    </message>
    <message>
        <source>more than the limit of 1,000 tables</source>
        <translation>超过了 1,000 个表格的上限</translation>
    </message>
    <message>
        <source>The table that begins on line {} was left out.</source>
        <translation>从第 {} 行开始的表格已略去。</translation>
    </message>
    <message>
        <source>the table on line {}</source>
        <translation>第 {} 行的表格</translation>
    </message>
    <message>
        <source>this is Tracy&apos;s own format; convert it with: tracy-csvexport -u FILE &gt; zones.csv</source>
        <translation>这是 Tracy 自己的格式；请用以下命令转换：tracy-csvexport -u FILE &gt; zones.csv</translation>
    </message>
    <message>
        <source>this is an Optick capture, which Stepscope cannot read or convert</source>
        <translation>这是 Optick 的捕获文件，Stepscope 无法读取或转换</translation>
    </message>
    <message>
        <source>this is a Perfetto trace; convert it with: traceconv json FILE trace.json</source>
        <translation>这是 Perfetto 跟踪文件；请用以下命令转换：traceconv json FILE trace.json</translation>
    </message>
    <message>
        <source>this is a systrace, which Stepscope cannot read or convert; for an Android app&apos;s frames, record with: adb shell dumpsys gfxinfo PACKAGE framestats</source>
        <translation>这是 systrace，Stepscope 无法读取或转换；要获取 Android 应用的帧，请用以下命令录制：adb shell dumpsys gfxinfo PACKAGE framestats</translation>
    </message>
    <message>
        <source>It holds {} sittings, which were joined end to end. A marker shows where each begins.</source>
        <translation>其中包含 {} 段记录，已首尾相接。每段的开始处有标记。</translation>
    </message>
    <message>
        <source>Sitting {}</source>
        <translation>第 {} 段记录</translation>
    </message>
    <message>
        <source>Godot&apos;s profiler leaves out the wait for the engine&apos;s frame cap, and the file has no monitors to tell whether there was one.</source>
        <translation>Godot 的性能分析器不计入等待引擎帧率上限的时间，而文件中没有监视器数据可以判断是否设有上限。</translation>
    </message>
    <message>
        <source>The profiler&apos;s {} were left out. They take {} on average, without the wait for Godot&apos;s frame cap, so they do not give the frame rate.</source>
        <translation>性能分析器的 {}已略去。它们平均耗时 {}，不含等待 Godot 帧率上限的时间，因此不能得出帧率。</translation>
    </message>
    <message>
        <source>A name in its rows has a comma and no quotes. The swap chain&apos;s address showed which cells are which.</source>
        <translation>行中的某个名称含有逗号且没有引号。已根据交换链地址确定各单元格的位置。</translation>
    </message>
    <message>
        <source>Some events have commas and no quotes. The rows around them showed which cells are which.</source>
        <translation>部分事件含有逗号且没有引号。已根据前后的行确定各单元格的位置。</translation>
    </message>
    <message>
        <source>more than the limit of 50 million events of a browser&apos;s frames, or of 10,000 pages</source>
        <translation>超过了 5000 万个浏览器帧事件或 10,000 个页面的上限</translation>
    </message>
    <message>
        <source>{}; no zone in it comes as often as a frame does, so it holds no frames</source>
        <translation>{}；其中没有区段像帧那样频繁出现，因此不含任何帧</translation>
    </message>
    <message>
        <source>more than the limit of a million markers, or of 128 MiB of their text</source>
        <translation>超过了 100 万个标记或 128 MiB 标记文本的上限</translation>
    </message>
    <message>
        <source>more than the limit of 50 million frame marks and counter samples</source>
        <translation>超过了 5000 万个帧标记和计数器采样的上限</translation>
    </message>
    <message>
        <source>the browser drew no frames in this recording, or they were not recorded; record with the Performance panel of DevTools while the page draws</source>
        <translation>浏览器在这次录制中没有绘制任何帧，或者帧没有被记录；请在页面绘制时用 DevTools 的 Performance 面板录制</translation>
    </message>
    <message>
        <source>No page drew frames in this recording. These are those of the browser&apos;s own window.</source>
        <translation>这次录制中没有页面绘制帧。这些是浏览器自身窗口的帧。</translation>
    </message>
    <message>
        <source>In all, the frames of {} other processes or windows are left out.</source>
        <translation>总共略去了其他 {} 个进程或窗口的帧。</translation>
    </message>
    <message>
        <source>the game has sent too many names</source>
        <translation>游戏发送的名称过多</translation>
    </message>
    <message>
        <source>Another process or window, &quot;{}&quot;, sent frames too. They are left out.</source>
        <translation>另一个进程或窗口“{}”也发送了帧。这些帧已略去。</translation>
    </message>
    <message>
        <source>{}, window {}</source>
        <translation>{}，窗口 {}</translation>
    </message>
    <message>
        <source>&quot;{}&quot; drew for only {} s, and the program ran on after it, so it may be a splash screen. The hook saw no other game.</source>
        <translation>“{}”只绘制了 {} s，之后程序仍在运行，因此它可能是启动画面。钩子没有发现其他游戏。</translation>
    </message>
    <message>
        <source>the game turned out to be &quot;{}&quot;, after another window&apos;s frames had gone into the pipe; record to a file instead</source>
        <translation>另一个窗口的帧写入管道之后，才发现游戏是“{}”；请改为录制到文件</translation>
    </message>
    <message>
        <source>it holds no play, only loading or idling</source>
        <translation>其中没有游玩阶段，只有加载或空闲</translation>
    </message>
    <message>
        <source>, probably limited by the GPU</source>
        <translation>，很可能受 GPU 限制</translation>
    </message>
    <message>
        <source>, and spends most of each frame waiting</source>
        <translation>，每帧的大部分时间都在等待</translation>
    </message>
    <message>
        <source>, for most of the time under a cap or vsync at {}</source>
        <translation>，大部分时间的帧率上限或垂直同步为 {}</translation>
    </message>
    <message>
        <source>, for most of the time under a cap or vsync</source>
        <translation>，大部分时间受帧率上限或垂直同步限定</translation>
    </message>
    <message>
        <source>, probably under a cap at {}</source>
        <translation>，帧率上限很可能为 {}</translation>
    </message>
    <message>
        <source>, probably held there by a cap</source>
        <translation>，很可能由帧率上限限定</translation>
    </message>
    <message>
        <source>, under a cap that changes</source>
        <translation>，帧率上限有变化</translation>
    </message>
    <message>
        <source>Its samples average {} FPS{}.</source>
        <translation>样本的平均帧率为 {} FPS{}。</translation>
    </message>
    <message>
        <source>Its samples of play average {} FPS{}.</source>
        <translation>游玩阶段样本的平均帧率为 {} FPS{}。</translation>
    </message>
    <message>
        <source>It averages {} FPS{}.</source>
        <translation>平均帧率为 {} FPS{}。</translation>
    </message>
    <message>
        <source>Its play averages {} FPS{}.</source>
        <translation>游玩阶段的平均帧率为 {} FPS{}。</translation>
    </message>
    <message>
        <source>That is too slow to look smooth.</source>
        <translation>这个帧率太低，看起来不会流畅。</translation>
    </message>
    <message>
        <source>It is smooth, with no hitches.</source>
        <translation>运行流畅，没有卡顿。</translation>
    </message>
    <message>
        <source>It is smooth on the display.</source>
        <translation>显示器上的画面是流畅的。</translation>
    </message>
    <message>
        <source>It holds no play to judge, only loading or idle time.</source>
        <translation>其中没有可供判断的游玩阶段，只有加载或空闲时间。</translation>
    </message>
    <message>
        <source>The log&apos;s own 1 % low is usually {} FPS.</source>
        <translation>日志自带的 1% Low 通常为 {} FPS。</translation>
    </message>
    <message>
        <source>{}.</source>
        <translation>{}。</translation>
    </message>
    <message>
        <source>{} are too few to judge. Record ten seconds or more.</source>
        <translation>只有 {}，不足以判断。请录制十秒以上。</translation>
    </message>
    <message>
        <source>The main fault: {}.</source>
        <translation>主要问题：{}。</translation>
    </message>
    <message>
        <source>{} ({} outside the parts within it)</source>
        <translation>{}（除去其内部各部分为 {}）</translation>
    </message>
    <message>
        <source>{} ({})</source>
        <translation>{}（{}）</translation>
    </message>
    <message>
        <source>Its largest timed part is {}.</source>
        <translation>其中计时最长的部分是 {}。</translation>
    </message>
    <message>
        <source>Its largest timed parts are {}.</source>
        <translation>其中计时最长的部分是 {}。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>The GPU is busy with it for {}.</source>
        <translation>GPU 为其工作 {}。</translation>
    </message>
    <message>
        <source>The usual frame takes {}.</source>
        <translation>通常一帧耗时 {}。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开头</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>加载</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Cap at {}</source>
        <translation>上限 {}</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>游玩</translation>
    </message>
    <message>
        <source>Step at {} Hz.</source>
        <translation>将步进频率设为 {} Hz。</translation>
    </message>
    <message>
        <source>Cap at {} FPS.</source>
        <translation>将帧率上限设为 {} FPS。</translation>
    </message>
    <message>
        <source>Turn on interpolation.</source>
        <translation>开启插值。</translation>
    </message>
    <message>
        <source>Waiting for the disk</source>
        <translation>等待磁盘</translation>
    </message>
    <message>
        <source>{} ran for {} on {}, and {} ended just as it did.</source>
        <translation>{0} 在 {2} 上运行了 {1}，而 {3} 恰好与它同时结束。</translation>
    </message>
    <message>
        <source>The frame waited in {} while {} ran for {} on {}.</source>
        <translation>{1} 在 {3} 上运行了 {2}，其间该帧在 {0} 中等待。</translation>
    </message>
    <message>
        <source>Stack samples found the thread in {} for {}.</source>
        <translation>栈采样发现线程在 {} 中停留了 {}。</translation>
    </message>
    <message>
        <source>{} took {} outside the parts within it, where {} is usual.</source>
        <translation>{} 除去其内部各部分耗时 {}，通常为 {}。</translation>
    </message>
    <message>
        <source>{} took {}, where it usually takes no time.</source>
        <translation>{} 耗时 {}，而它通常不占时间。</translation>
    </message>
    <message>
        <source>The thread slept</source>
        <translation>线程休眠</translation>
    </message>
    <message>
        <source>The driver built shaders</source>
        <translation>驱动构建着色器用</translation>
    </message>
    <message>
        <source>Draw calls, in which the driver finishes new shaders, lasted</source>
        <translation>绘制调用（驱动在其中完成新的着色器）持续</translation>
    </message>
    <message>
        <source>Uploads lasted</source>
        <translation>上传持续</translation>
    </message>
    <message>
        <source>The GPU was busy</source>
        <translation>GPU 工作</translation>
    </message>
    <message>
        <source>Between its frames, the loop was held up</source>
        <translation>循环在两帧之间被耽搁</translation>
    </message>
    <message>
        <source>It read {:.0f} KB from the disk.</source>
        <translation>它从磁盘读取了 {:.0f} KB。</translation>
    </message>
    <message>
        <source>It wrote {:.0f} KB to the disk.</source>
        <translation>它向磁盘写入了 {:.0f} KB。</translation>
    </message>
    <message>
        <source>The GPU needed {} to finish a frame just before it, where {} is usual.</source>
        <translation>GPU 用了 {} 才完成紧邻其前的一帧，通常为 {}。</translation>
    </message>
    <message>
        <source>The GPU had finished the frame before it {} earlier.</source>
        <translation>GPU 早在 {} 之前就已完成上一帧。</translation>
    </message>
    <message>
        <source>The presents around it were at most {} apart.</source>
        <translation>前后各次呈现的间隔至多为 {}。</translation>
    </message>
    <message>
        <source>It ran {:.0f} steps to catch up with the slow frame before it.</source>
        <translation>它运行了 {:.0f} 步，以追赶之前的慢帧。</translation>
    </message>
    <message>
        <source>The thread runs for {} a frame there, instead of {}.</source>
        <translation>那里线程每帧运行 {}，而不是 {}。</translation>
    </message>
    <message>
        <source>The thread waits for a core for {} a frame there, instead of {}.</source>
        <translation>那里线程每帧等待核心 {}，而不是 {}。</translation>
    </message>
    <message>
        <source>The thread sleeps for {} a frame there, instead of {}.</source>
        <translation>那里线程每帧休眠 {}，而不是 {}。</translation>
    </message>
    <message>
        <source>The present call lasts {} there, instead of {}.</source>
        <translation>那里的呈现调用持续 {}，而不是 {}。</translation>
    </message>
    <message>
        <source>The GPU is busy for {} a frame there, instead of {}.</source>
        <translation>那里 GPU 每帧工作 {}，而不是 {}。</translation>
    </message>
    <message>
        <source>The GPU is busy for only {} a frame there.</source>
        <translation>那里 GPU 每帧只工作 {}。</translation>
    </message>
    <message>
        <source>{} is {} there, and {} elsewhere.</source>
        <translation>{} 在那里为 {}，其他地方为 {}。</translation>
    </message>
    <message>
        <source>{} (probably)</source>
        <translation>{}（很可能）</translation>
    </message>
    <message>
        <source>{} takes {} a frame there, instead of {}.</source>
        <translation>那里 {} 每帧耗时 {}，而不是 {}。</translation>
    </message>
    <message>
        <source>Each frame there waits {} for {} on {}, instead of {}.</source>
        <translation>那里每帧要等待 {2} 上的 {1} 达 {0}，而不是 {3}。</translation>
    </message>
    <message>
        <source>The frame probably waited for that job.</source>
        <translation>该帧很可能在等待那个任务。</translation>
    </message>
    <message>
        <source>The time was probably lost on the CPU.</source>
        <translation>时间很可能耗在了 CPU 上。</translation>
    </message>
    <message>
        <source>The time was probably lost on the GPU.</source>
        <translation>时间很可能耗在了 GPU 上。</translation>
    </message>
    <message>
        <source>The frame probably waited for the display or the driver.</source>
        <translation>该帧很可能在等待显示器或驱动。</translation>
    </message>
    <message>
        <source>The thread probably waited for the disk.</source>
        <translation>线程很可能在等待磁盘。</translation>
    </message>
    <message>
        <source>The time probably went into compiling shaders.</source>
        <translation>时间很可能用于编译着色器。</translation>
    </message>
    <message>
        <source>Fault: {} lost</source>
        <translation>问题：损失 {}</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Minor: {} lost</source>
        <translation>轻微：损失 {}</translation>
    </message>
    <message>
        <source>{}, probably on the CPU</source>
        <translation>{}，很可能出在 CPU 上</translation>
    </message>
    <message>
        <source>{}, probably on the GPU</source>
        <translation>{}，很可能出在 GPU 上</translation>
    </message>
    <message>
        <source>{}, probably waiting for the disk</source>
        <translation>{}，很可能在等待磁盘</translation>
    </message>
    <message>
        <source>{}, probably compiling shaders</source>
        <translation>{}，很可能在编译着色器</translation>
    </message>
    <message>
        <source>In the one of {} at {}: {}</source>
        <translation>以 {1} 处那次 {0} 的卡顿为例：{2}</translation>
    </message>
    <message>
        <source>All of them have that cause.</source>
        <translation>它们的原因都是如此。</translation>
    </message>
    <message>
        <source>Most of them have that cause.</source>
        <translation>其中大多数的原因是如此。</translation>
    </message>
    <message>
        <source>A hitch of about {} every {}</source>
        <translation>每 {1} 有一次约 {0} 的卡顿</translation>
    </message>
    <message>
        <source>At least {} of about {} keep that beat.</source>
        <translation>至少有 {}遵循这一节奏，每次约 {}。</translation>
    </message>
    <message>
        <source>They come between {} and {}.</source>
        <translation>它们出现在 {} 到 {} 之间。</translation>
    </message>
    <message>
        <source>That is every {}.</source>
        <translation>也就是每 {}一次。</translation>
    </message>
    <message>
        <source>None as long comes later.</source>
        <translation>之后再没有这么长的卡顿。</translation>
    </message>
    <message>
        <source>The rest has {} of {} or more.</source>
        <translation>其余部分有 {}达到 {} 或更长。</translation>
    </message>
    <message>
        <source>Play the same part again without restarting. If they are gone, they come from something&apos;s first use.</source>
        <translation>不重启游戏，把同一段再玩一遍。如果卡顿消失，说明它们源于某些内容的首次使用。</translation>
    </message>
    <message>
        <source>Hitches begin at {}, and never stop</source>
        <translation>卡顿从 {} 开始，之后一直不断</translation>
    </message>
    <message>
        <source>From {} on there are {}, of about {}.</source>
        <translation>从 {} 起有 {}，每次约 {}。</translation>
    </message>
    <message>
        <source>Before that there are none.</source>
        <translation>在那之前没有卡顿。</translation>
    </message>
    <message>
        <source>All the time before that has {}.</source>
        <translation>在那之前总共有 {}。</translation>
    </message>
    <message>
        <source>Find what changed at {}, in the game or on the machine.</source>
        <translation>查找游戏或机器在 {} 时发生了什么变化。</translation>
    </message>
    <message>
        <source>A burst of erratic frames</source>
        <translation>一阵不稳定的帧</translation>
    </message>
    <message>
        <source>From {} to {}, frames are erratic, and take up to {}.</source>
        <translation>从 {} 到 {}，帧时间不稳定，最长 {}。</translation>
    </message>
    <message>
        <source>In {} bursts that last {} together, frames are erratic, and take up to {}. The densest runs from {} to {}.</source>
        <translation>有 {} 阵帧时间不稳定，共持续 {}，最长一帧为 {}。最密集的一阵从 {} 到 {}。</translation>
    </message>
    <message>
        <source>At {}, a present came after {} where {} is usual, but the display stayed even.</source>
        <translation>在 {} 处，一次呈现间隔了 {}，通常为 {}，但显示保持均匀。</translation>
    </message>
    <message>
        <source>{} presents came late, after up to {}, but the display stayed even.</source>
        <translation>有 {} 次呈现迟到，间隔最长 {}，但显示保持均匀。</translation>
    </message>
    <message>
        <source>Long frames, each followed by a short one</source>
        <translation>长帧之后紧跟短帧</translation>
    </message>
    <message>
        <source>{} are repaid by the next frame. The worst, at {}, took {}, and the frame after it {}.</source>
        <translation>有 {}被下一帧抵消。最严重的一次在 {} 处，耗时 {}，其后一帧耗时 {}。</translation>
    </message>
    <message>
        <source>If the game moves by the measured deltaTime, smooth it, or use steady stepping.</source>
        <translation>如果游戏按实测的 deltaTime 运动，请对它做平滑，或使用稳定步进。</translation>
    </message>
    <message>
        <source>A load or a freeze of {}, at {}</source>
        <translation>{1} 处有一次 {0} 的加载或冻结</translation>
    </message>
    <message>
        <source>A hitch of {}, at {}</source>
        <translation>{1} 处有一次 {0} 的卡顿</translation>
    </message>
    <message>
        <source>{}, in a hitch of {}</source>
        <translation>{}，造成一次 {} 的卡顿</translation>
    </message>
    <message>
        <source>{} of up to {}</source>
        <translation>{}，最长 {}</translation>
    </message>
    <message>
        <source>{}, in {} of up to {}</source>
        <translation>{}，造成 {}，最长 {}</translation>
    </message>
    <message>
        <source>At {}, a frame took {}, where {} is usual.</source>
        <translation>在 {} 处，一帧耗时 {}，通常为 {}。</translation>
    </message>
    <message>
        <source>The worst of {} is at {}, and took {} where {} is usual.</source>
        <translation>{}中最严重的一次在 {} 处，耗时 {}，通常为 {}。</translation>
    </message>
    <message>
        <source>A sampled log cannot tell a freeze from a load.</source>
        <translation>采样日志无法区分冻结和加载。</translation>
    </message>
    <message>
        <source>The game stands still for {}</source>
        <translation>游戏停顿了 {}</translation>
    </message>
    <message>
        <source>From {} to {}, it draws {} FPS at most.</source>
        <translation>从 {} 到 {}，帧率至多为 {} FPS。</translation>
    </message>
    <message>
        <source>The game stands still twice, for {} together</source>
        <translation>游戏停顿了两次，共 {}</translation>
    </message>
    <message>
        <source>The game stands still {} times, for {} together</source>
        <translation>游戏停顿了 {} 次，共 {}</translation>
    </message>
    <message>
        <source>It draws {} FPS at most there. The longest stop is from {} to {}.</source>
        <translation>那里的帧率至多为 {} FPS。最长的停顿从 {} 到 {}。</translation>
    </message>
    <message>
        <source>The cap is {} FPS, but frames came at {} FPS.</source>
        <translation>帧率上限为 {} FPS，但实际为 {} FPS。</translation>
    </message>
    <message>
        <source>The largest part of a frame is &quot;{}&quot;, at {}.</source>
        <translation>一帧中最大的部分是“{}”，为 {}。</translation>
    </message>
    <message>
        <source>The limiter probably cuts its period to whole milliseconds.</source>
        <translation>限帧器很可能把周期截断成了整毫秒。</translation>
    </message>
    <message>
        <source>At {} FPS with a {} Hz step, {} ({}) break the pattern of {} every {}.</source>
        <translation>在 {0} FPS、步进 {1} Hz 下，有 {2}（{3}）打破了每 {5} {4}的规律。</translation>
    </message>
    <message>
        <source>In {} ({}) no step ran.</source>
        <translation>有 {}（{}）没有运行任何一步。</translation>
    </message>
    <message>
        <source>{} ({}) ran no step at {} FPS with a {} Hz step, so whatever FixedUpdate moves stood still in them.</source>
        <translation>在 {2} FPS、步进 {3} Hz 下，有 {0}（{1}）没有运行任何一步，因此由 FixedUpdate 移动的物体在这些帧中静止不动。</translation>
    </message>
    <message>
        <source>A {} step costs {}, so keeping up takes {} of real time.</source>
        <translation>{} 的一步耗时 {}，因此要跟上进度需占用实际时间的 {}。</translation>
    </message>
    <message>
        <source>It lasts from {} to {}.</source>
        <translation>它从 {} 持续到 {}。</translation>
    </message>
    <message>
        <source>It comes {} times, every {}, and lasts {} together.</source>
        <translation>它出现 {} 次，每 {} 一次，共持续 {}。</translation>
    </message>
    <message>
        <source>It comes in {} stretches, which last {} together.</source>
        <translation>它分为 {} 段，共持续 {}。</translation>
    </message>
    <message>
        <source>Probably frame generation</source>
        <translation>很可能是帧生成</translation>
    </message>
    <message>
        <source>A cap probably holds a stretch at {} FPS</source>
        <translation>有一段很可能被帧率上限限定在 {} FPS</translation>
    </message>
    <message>
        <source>A cap holds a stretch at {} FPS</source>
        <translation>有一段被帧率上限限定在 {} FPS</translation>
    </message>
    <message>
        <source>From {} to {} the rate is flat. Elsewhere it is about {} FPS.</source>
        <translation>从 {} 到 {}，帧率保持平直。其他地方约为 {} FPS。</translation>
    </message>
    <message>
        <source>The cap changes</source>
        <translation>帧率上限有变化</translation>
    </message>
    <message>
        <source>The rate is held flat at several levels, from {} to {} FPS.</source>
        <translation>帧率被限定在从 {} 到 {} FPS 的几个水平上。</translation>
    </message>
    <message>
        <source>The changes come with hitches of up to {}, which lose {} together.</source>
        <translation>变化时伴有最长 {} 的卡顿，共损失 {}。</translation>
    </message>
    <message>
        <source>{} reaches {} °C</source>
        <translation>{}达到 {} °C</translation>
    </message>
    <message>
        <source>It is about that hot for {} of the play.</source>
        <translation>游玩阶段有 {} 的时间大约处于这一温度。</translation>
    </message>
    <message>
        <source>The renderer is a software one</source>
        <translation>使用的是软件渲染器</translation>
    </message>
    <message>
        <source>{} draws on the CPU, so these times say little of a machine with a GPU.</source>
        <translation>{} 在 CPU 上绘制，因此这些时间对有 GPU 的机器参考价值不大。</translation>
    </message>
    <message>
        <source>The first {} are not judged</source>
        <translation>最初的 {} 不作判断</translation>
    </message>
    <message>
        <source>The recorder was probably starting.</source>
        <translation>录制工具当时很可能正在启动。</translation>
    </message>
    <message>
        <source>Probably loading, which is not judged</source>
        <translation>很可能是加载，不作判断</translation>
    </message>
    <message>
        <source>The log begins with stops, and between them its rate is unlike that of the later play.</source>
        <translation>日志开头有多次停顿，其间的帧率与之后的游玩阶段不同。</translation>
    </message>
    <message>
        <source>Frames there are long and erratic.</source>
        <translation>那里的帧很长且不稳定。</translation>
    </message>
    <message>
        <source>Idle time, which is not judged</source>
        <translation>空闲时间，不作判断</translation>
    </message>
    <message>
        <source>Probably idle time, which is not judged</source>
        <translation>很可能是空闲时间，不作判断</translation>
    </message>
    <message>
        <source>The program has nothing to draw there.</source>
        <translation>程序在那里没有需要绘制的内容。</translation>
    </message>
    <message>
        <source>Frames there are few, and the program seems to sleep between them.</source>
        <translation>那里的帧很少，程序似乎在帧与帧之间休眠。</translation>
    </message>
    <message>
        <source>The machine probably throttles.</source>
        <translation>机器很可能在降频。</translation>
    </message>
    <message>
        <source>Check its cooling and its power limits.</source>
        <translation>检查散热和功耗限制。</translation>
    </message>
    <message>
        <source>The GPU is probably not what slows it.</source>
        <translation>拖慢它的很可能不是 GPU。</translation>
    </message>
    <message>
        <source>For the first {} it runs at about {} FPS.</source>
        <translation>最初的 {} 内，帧率约为 {} FPS。</translation>
    </message>
    <message>
        <source>From {} to the end it runs at about {} FPS.</source>
        <translation>从 {} 到结束，帧率约为 {} FPS。</translation>
    </message>
    <message>
        <source>From {} to {} it runs at about {} FPS.</source>
        <translation>从 {} 到 {}，帧率约为 {} FPS。</translation>
    </message>
    <message>
        <source>Lower the resolution or the graphics settings.</source>
        <translation>降低分辨率或画质设置。</translation>
    </message>
    <message>
        <source>Frames miss a refresh, and wait for the next</source>
        <translation>帧错过一次刷新，只得等待下一次</translation>
    </message>
    <message>
        <source>Vsync probably holds them back, however little they are over their budget.</source>
        <translation>无论超出预算多么少，垂直同步都很可能让它们等待。</translation>
    </message>
    <message>
        <source>Use variable refresh or triple buffering, or record with vsync off to see how far over they are.</source>
        <translation>使用可变刷新率或三重缓冲，或关闭垂直同步后再录制，以查看超出了多少。</translation>
    </message>
    <message>
        <source>Nearly all of them come between {} and {}.</source>
        <translation>它们几乎都出现在 {} 到 {} 之间。</translation>
    </message>
    <message>
        <source>Frame times follow Windows&apos; coarse timer</source>
        <translation>帧时间跟随 Windows 的低精度定时器</translation>
    </message>
    <message>
        <source>{} of frames last a whole multiple of {} ms, most of them {}.</source>
        <translation>{} 的帧持续 {} ms 的整数倍，其中多数为 {}。</translation>
    </message>
    <message>
        <source>That is the timer&apos;s default resolution, so the limiter probably sleeps until its next tick.</source>
        <translation>这是该定时器的默认精度，因此限帧器很可能一直休眠到它的下一次触发。</translation>
    </message>
    <message>
        <source>Turn the game&apos;s own cap off, and use vsync or the driver&apos;s cap.</source>
        <translation>关闭游戏自带的帧率上限，改用垂直同步或驱动的帧率上限。</translation>
    </message>
    <message>
        <source>A pattern of {} frames repeats, from {} to {} long.</source>
        <translation>一个 {} 帧的模式不断重复，帧时间从 {} 到 {}。</translation>
    </message>
    <message>
        <source>In at least {} of frames, a pattern of {} frames repeats, from {} to {} long.</source>
        <translation>在至少 {} 的帧中，一个 {} 帧的模式不断重复，帧时间从 {} 到 {}。</translation>
    </message>
    <message>
        <source>Over {}, frames grow from about {} to {}.</source>
        <translation>在 {} 内，帧时间从约 {} 增长到 {}。</translation>
    </message>
    <message>
        <source>The last fifth is the slowest.</source>
        <translation>最后五分之一最慢。</translation>
    </message>
    <message>
        <source>Record again while standing still, to tell a heavier scene from something that piles up.</source>
        <translation>站在原地再录制一次，以区分是场景变重，还是有东西在不断累积。</translation>
    </message>
    <message>
        <source>The rate falls from {} to {} FPS as video memory stops rising</source>
        <translation>显存停止增长时，帧率从 {} 降到 {} FPS</translation>
    </message>
    <message>
        <source>Video memory is probably full.</source>
        <translation>显存很可能已满。</translation>
    </message>
    <message>
        <source>Use smaller textures.</source>
        <translation>使用更小的纹理。</translation>
    </message>
    <message>
        <source>Video memory rises until then, and stays at about {} MB.</source>
        <translation>显存在此之前一直增长，之后停在约 {} MB。</translation>
    </message>
    <message>
        <source>At {} FPS, it is too slow to look smooth</source>
        <translation>帧率只有 {} FPS，看起来不会流畅</translation>
    </message>
    <message>
        <source>{} takes {} of it.</source>
        <translation>其中 {} 占 {}。</translation>
    </message>
    <message>
        <source>The GPU probably limits the frame rate</source>
        <translation>帧率很可能受 GPU 限制</translation>
    </message>
    <message>
        <source>The CPU probably limits the frame rate</source>
        <translation>帧率很可能受 CPU 限制</translation>
    </message>
    <message>
        <source>The game misses its cap of {} FPS.</source>
        <translation>游戏达不到 {} FPS 的帧率上限。</translation>
    </message>
    <message>
        <source>The GPU is busy for {} of the usual frame.</source>
        <translation>GPU 的工作时间占通常一帧的 {}。</translation>
    </message>
    <message>
        <source>GPU load is usually {}.</source>
        <translation>GPU 负载通常为 {}。</translation>
    </message>
    <message>
        <source>At {} of presents, the GPU had not yet finished the frame before, or had only just.</source>
        <translation>在 {} 的呈现时刻，GPU 尚未完成上一帧，或刚刚完成。</translation>
    </message>
    <message>
        <source>The game&apos;s own work fills {} of the usual frame.</source>
        <translation>游戏自身的工作占通常一帧的 {}。</translation>
    </message>
    <message>
        <source>{} of frames are never shown</source>
        <translation>{} 的帧从未显示</translation>
    </message>
    <message>
        <source>The log marks them as dropped, which leaves the display {} FPS. The longest gap is {}, at {}.</source>
        <translation>日志把它们标记为已丢弃，显示器上只剩 {} FPS。最长的间隔为 {}，在 {} 处。</translation>
    </message>
    <message>
        <source>The display gets new frames from {} to {} apart, though presents are fairly even.</source>
        <translation>显示器收到新帧的间隔从 {} 到 {} 不等，而呈现相当均匀。</translation>
    </message>
    <message>
        <source>For at least {} of the play, the display gets new frames from {} to {} apart, though presents are fairly even.</source>
        <translation>在游玩阶段至少 {} 的时间里，显示器收到新帧的间隔从 {} 到 {} 不等，而呈现相当均匀。</translation>
    </message>
    <message>
        <source>That comes and goes with the present mode &quot;{}&quot;.</source>
        <translation>它随呈现模式“{}”一同出现和消失。</translation>
    </message>
    <message>
        <source>The present mode there is &quot;{}&quot;.</source>
        <translation>那里的呈现模式是“{}”。</translation>
    </message>
    <message>
        <source>The longest gap is {}, at {}.</source>
        <translation>最长的间隔为 {}，在 {} 处。</translation>
    </message>
    <message>
        <source>Close whatever lies over the game&apos;s window, such as an overlay, so that the desktop need not compose it.</source>
        <translation>关闭覆盖在游戏窗口上的内容（例如叠加层），使桌面无需合成它。</translation>
    </message>
    <message>
        <source>A gap of {} on the display</source>
        <translation>显示器上有一次 {} 的停顿</translation>
    </message>
    <message>
        <source>{} gaps of up to {} on the display</source>
        <translation>{} 次最长 {} 的显示停顿</translation>
    </message>
    <message>
        <source>At {}, the picture stood for {}, where {} is usual.</source>
        <translation>在 {} 处，画面停留了 {}，通常为 {}。</translation>
    </message>
    <message>
        <source>GPU load is {:.0f} % at the gaps, where {:.0f} % is usual.</source>
        <translation>停顿时 GPU 负载为 {:.0f}%，通常为 {:.0f}%。</translation>
    </message>
    <message>
        <source>The GPU probably finishes those frames too late for their refresh.</source>
        <translation>GPU 很可能完成这些帧太晚，没赶上它们的刷新。</translation>
    </message>
    <message>
        <source>Frames are even, but the times that they show are not</source>
        <translation>帧是均匀的，但它们所显示的时刻并不均匀</translation>
    </message>
    <message>
        <source>In {} ({}), the game&apos;s time advances about {} more or less than the display&apos;s.</source>
        <translation>在 {}（{}）中，游戏时间的推进比显示时间多或少约 {}。</translation>
    </message>
    <message>
        <source>Advance the simulation by the display&apos;s interval, not by the CPU&apos;s clock.</source>
        <translation>按显示器的间隔推进模拟，而不是按 CPU 的时钟。</translation>
    </message>
    <message>
        <source>Start {} earlier, or let the frame go on without its result.</source>
        <translation>更早启动 {}，或让该帧不等它的结果就继续。</translation>
    </message>
    <message>
        <source>Build these shaders while loading, and draw each material once there.</source>
        <translation>在加载时构建这些着色器，并在那时把每种材质绘制一次。</translation>
    </message>
    <message>
        <source>Upload while loading, or a little in each frame.</source>
        <translation>在加载时上传，或每帧只上传一点。</translation>
    </message>
    <message>
        <source>Use the disk from another thread.</source>
        <translation>在另一个线程上读写磁盘。</translation>
    </message>
    <message>
        <source>Record again with other programs closed. If it stays, the game&apos;s own threads take its core.</source>
        <translation>关闭其他程序后再录制。如果问题仍在，则是游戏自己的线程占用了它的核心。</translation>
    </message>
    <message>
        <source>Put zones inside {} to see what takes the time.</source>
        <translation>在 {} 内部添加区段，以查看时间花在哪里。</translation>
    </message>
    <message>
        <source>Record again with --stacks to see where the thread was.</source>
        <translation>使用 --stacks 再录制一次，以查看线程停在哪里。</translation>
    </message>
    <message>
        <source>This log has no CPU or GPU times. A recording by PresentMon 2, or on Linux by Stepscope&apos;s hook, would tell where the time goes.</source>
        <translation>此日志没有 CPU 或 GPU 时间。用 PresentMon 2 录制，或在 Linux 上用 Stepscope 的钩子录制，就能知道时间花在哪里。</translation>
    </message>
    <message>
        <source>Written to disk</source>
        <translation>写入磁盘</translation>
    </message>
    <message>
        <source>Composed by the desktop</source>
        <translation>由桌面合成</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Many processors throttle at about that temperature.</source>
        <translation>许多处理器在这一温度附近会降频。</translation>
    </message>
    <message>
        <source>, for much of the time probably limited by the GPU</source>
        <translation>，很多时候很可能受 GPU 限制</translation>
    </message>
    <message>
        <source>It has no hitch on the display, but {} of its frames are never shown.</source>
        <translation>显示器上没有卡顿，但有 {} 的帧从未显示。</translation>
    </message>
    <message>
        <source>The log&apos;s own 1 % low is usually {} FPS, and {} at its worst.</source>
        <translation>日志自带的 1% Low 通常为 {} FPS，最差时为 {}。</translation>
    </message>
    <message>
        <source>Hitches of up to {}, on a timer of {}</source>
        <translation>最长 {} 的卡顿，跟随一个 {} 的定时器</translation>
    </message>
    <message>
        <source>{}, on a timer of {}</source>
        <translation>{}，跟随一个 {} 的定时器</translation>
    </message>
    <message>
        <source>Many beats have no hitch.</source>
        <translation>许多节拍上没有卡顿。</translation>
    </message>
    <message>
        <source>Frames there are far quicker than in play, as on a blank screen.</source>
        <translation>那里的帧比游玩阶段快得多，就像在空白画面上那样。</translation>
    </message>
    <message>
        <source>Frames there are erratic, or far quicker than in play.</source>
        <translation>那里的帧不稳定，或比游玩阶段快得多。</translation>
    </message>
    <message>
        <source>In {} stretches that last {} together, it runs at about {} FPS. The longest is from {} to {}.</source>
        <translation>有 {} 段、共 {}，帧率约为 {} FPS。最长的一段从 {} 到 {}。</translation>
    </message>
    <message>
        <source>Frames last whole multiples of {}. {} ({}) take about {} or more, instead of {}.</source>
        <translation>帧时间是 {} 的整数倍。有 {}（{}）耗时约 {} 或更长，而不是 {}。</translation>
    </message>
    <message>
        <source>One recording in the file runs at {} FPS, and the rest at {}</source>
        <translation>文件中有一段录制的帧率为 {} FPS，其余为 {}</translation>
    </message>
    <message>
        <source>The longest hitches in play</source>
        <translation>游玩阶段最长的卡顿</translation>
    </message>
    <message>
        <source>one hitch of {}</source>
        <translation>一次 {} 的卡顿</translation>
    </message>
    <message>
        <source>one gap of {} on the display</source>
        <translation>一次 {} 的显示停顿</translation>
    </message>
    <message>
        <source>{} hitches of up to {}</source>
        <translation>{} 次最长 {} 的卡顿</translation>
    </message>
    <message>
        <source>The log is sampled, so single frames are not judged.</source>
        <translation>这是采样日志，因此不判断单帧。</translation>
    </message>
    <message>
        <source>It is smooth, but for {}.</source>
        <translation>除{}外，运行流畅。</translation>
    </message>
    <message>
        <source>It has {}.</source>
        <translation>有{}。</translation>
    </message>
    <message>
        <source>GPU load averages {:.0f} % there, and {:.0f} % elsewhere.</source>
        <translation>那里的 GPU 负载平均为 {:.0f}%，其他地方为 {:.0f}%。</translation>
    </message>
    <message>
        <source>For most of that time, frames go through the desktop&apos;s compositor. Then they go straight to the display.</source>
        <translation>这段时间里，帧大多经过桌面合成器，之后则直接送到显示器。</translation>
    </message>
    <message>
        <source>The frame before was never shown.</source>
        <translation>它之前的一帧从未显示。</translation>
    </message>
    <message>
        <source>Most of the gaps follow a frame that was never shown.</source>
        <translation>多数停顿之前都有一帧从未显示。</translation>
    </message>
    <message>
        <source>It left no gap on the display: frames there were at most {} apart.</source>
        <translation>它未在显示器上造成停顿：那里的帧间隔至多为 {}。</translation>
    </message>
    <message>
        <source>A late present that left no gap on the display</source>
        <translation>一次迟到的呈现，但未在显示器上造成停顿</translation>
    </message>
    <message>
        <source>Late presents that left no gap on the display</source>
        <translation>多次迟到的呈现，但未在显示器上造成停顿</translation>
    </message>
    <message>
        <source>The worst hitch there takes {}, and nothing like it follows.</source>
        <translation>那里最严重的卡顿为 {}，之后再无类似情况。</translation>
    </message>
    <message>
        <source>{} hitches or display gaps, one of {}</source>
        <translation>{} 次卡顿或显示停顿，其中一次为 {}</translation>
    </message>
    <message>
        <source>The picture stands for {} there, and nothing like it follows.</source>
        <translation>那里的画面停留了 {}，之后再无类似情况。</translation>
    </message>
    <message>
        <source>The usual frame takes from {} to {}.</source>
        <translation>通常一帧耗时 {} 到 {}。</translation>
    </message>
    <message>
        <source>With the parts within it, {} takes {}.</source>
        <translation>连同其内部各部分，{} 耗时 {}。</translation>
    </message>
    <message>
        <source>At least {} of up to {} come in the first {}.</source>
        <translation>前 {2} 内至少有 {0}，最长 {1}。</translation>
    </message>
    <message>
        <source>At least {} gaps of up to {} on the display</source>
        <translation>至少 {} 次最长 {} 的显示停顿</translation>
    </message>
    <message>
        <source>The longest gap in all the play is {}, at {}, and is not counted here.</source>
        <translation>整个游玩过程中最长的显示停顿为 {}，发生在 {}，未计入此处。</translation>
    </message>
    <message>
        <source>Among its faults: {}. Other hitches take up to {}.</source>
        <translation>问题之一：{}。其他卡顿最长达 {}。</translation>
    </message>
    <message>
        <source>At least {} gaps on the display</source>
        <translation>至少 {} 次显示停顿</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>(running, not sampled)</source>
        <translation>（运行中，未采到样）</translation>
    </message>
    <message>
        <source>(waiting for a core)</source>
        <translation>（等待 CPU 核心）</translation>
    </message>
    <message>
        <source>(short sleeps)</source>
        <translation>（短暂休眠）</translation>
    </message>
    <message>
        <source>there are no stacks to fold: the capture has no samples of running threads, and no zones</source>
        <translation>没有可折叠的调用栈：此捕获既没有运行中线程的采样，也没有区段</translation>
    </message>
    <message>
        <source>{}  {}, usually {}</source>
        <translation>{}  {}，通常为 {}</translation>
    </message>
    <message>
        <source>Where the time goes in {}, on average. Orange has grown beside usual frames.</source>
        <translation>{}的平均耗时分布。橙色表示比通常的帧耗时更多。</translation>
    </message>
    <message>
        <source>Where the time goes in {}, on average.</source>
        <translation>{}的平均耗时分布。</translation>
    </message>
    <message>
        <source>Flame graph: {}</source>
        <translation>火焰图：{}</translation>
    </message>
    <message>
        <source>Flame graph</source>
        <translation>火焰图</translation>
    </message>
    <message>
        <source>Functions, in one frame</source>
        <translation>函数（按一帧计）</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>库</translation>
    </message>
    <message>
        <source>How long the function runs in an average frame, less what it calls</source>
        <translation>该函数平均每帧的运行时间，不含它调用的函数</translation>
    </message>
    <message>
        <source>How long the function runs in an average frame, with what it calls</source>
        <translation>该函数平均每帧的运行时间，含它调用的函数</translation>
    </message>
    <message>
        <source>{}, asleep</source>
        <translation>{}，休眠</translation>
    </message>
    <message>
        <source>How long threads sleep within the function in an average frame</source>
        <translation>各线程平均每帧在该函数内休眠的时间</translation>
    </message>
    <message>
        <source>{}, samples</source>
        <translation>{}，采样数</translation>
    </message>
    <message>
        <source>How many samples of running threads have the function on their stack</source>
        <translation>调用栈中含有该函数的运行中线程的采样数</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>{} ({} on {}, which the frame waits for)</source>
        <translation>{0}（在 {2} 上 {1}，帧要等待它）</translation>
    </message>
    <message>
        <source>{} ({} of waiting)</source>
        <translation>{}（等待 {}）</translation>
    </message>
    <message>
        <source>The main thread</source>
        <translation>主线程</translation>
    </message>
    <message>
        <source>The thread &quot;{}&quot;</source>
        <translation>线程“{}”</translation>
    </message>
    <message>
        <source>{} waited {} in {}, probably for {}, which was in {}.</source>
        <translation>{0}在 {2} 中等待了 {1}，可能是在等 {3}，后者当时在 {4} 中。</translation>
    </message>
    <message>
        <source>{} waited {} in {} for {}, which was in {}.</source>
        <translation>{0}在 {2} 中等待 {3} 达 {1}，后者当时在 {4} 中。</translation>
    </message>
    <message>
        <source>There it was itself waiting, in {}.</source>
        <translation>它自己当时也在 {} 中等待。</translation>
    </message>
    <message>
        <source>{} waited {} in {}, called from {}.</source>
        <translation>{0}在 {2} 中等待了 {1}，调用方是 {3}。</translation>
    </message>
    <message>
        <source>{} spent {} in {}.</source>
        <translation>{0}在 {2} 中花了 {1}。</translation>
    </message>
    <message>
        <source>{} ran for {} in {}.</source>
        <translation>{0}在 {2} 中运行了 {1}。</translation>
    </message>
    <message>
        <source>{} ran for {} in {}, mostly in {}.</source>
        <translation>{0}在 {2} 中运行了 {1}，大部分在 {3} 中。</translation>
    </message>
    <message>
        <source>A usual frame spends {} there.</source>
        <translation>通常的帧在那里花 {}。</translation>
    </message>
    <message>
        <source>It ran for {} without a sample, probably in the kernel.</source>
        <translation>它运行了 {} 却没有采样，可能是在内核中。</translation>
    </message>
    <message>
        <source>That was in the zone {}.</source>
        <translation>这发生在区段 {} 中。</translation>
    </message>
    <message>
        <source>Keep {} out of the lock or the join that the frame waits in.</source>
        <translation>把 {} 移出帧所等待的锁或 join。</translation>
    </message>
    <message>
        <source>Make {} quicker, start it earlier, or let the frame go on without its result.</source>
        <translation>加快 {}，或提前启动它，或让帧不等它的结果就继续。</translation>
    </message>
    <message>
        <source>That is the garbage collector. Make less garbage, or collect a little in every frame.</source>
        <translation>这是垃圾回收器。请少产生垃圾，或每帧回收一点。</translation>
    </message>
    <message>
        <source>{} has no symbols there. Record a build that has them, or install its debug symbols, to see the function.</source>
        <translation>{} 在那里没有符号。请记录带符号的构建，或安装它的调试符号，以看到具体函数。</translation>
    </message>
    <message>
        <source>To sample the kernel too, run this and record again: sudo sysctl kernel.perf_event_paranoid=1</source>
        <translation>若也要对内核采样，请运行此命令后重新记录：sudo sysctl kernel.perf_event_paranoid=1</translation>
    </message>
    <message>
        <source>its stack samples are damaged</source>
        <translation>其调用栈采样已损坏</translation>
    </message>
    <message>
        <source>more than the limit of 4 million different stacks</source>
        <translation>超过 400 万个不同调用栈的上限</translation>
    </message>
    <message>
        <source>a stack is deeper than the limit of 512</source>
        <translation>调用栈深度超过 512 的上限</translation>
    </message>
    <message>
        <source>more than the limit of 50 million stack samples and thread switches</source>
        <translation>超过 5000 万个调用栈采样和线程切换的上限</translation>
    </message>
    <message>
        <source>This system forbids sampling, so Stepscope sees only where threads sleep, and not what they run. To allow it, run: sudo sysctl kernel.perf_event_paranoid=2</source>
        <translation>本系统禁止采样，因此 Stepscope 只能看到线程在哪里休眠，看不到它们在运行什么。若要允许，请运行：sudo sysctl kernel.perf_event_paranoid=2</translation>
    </message>
    <message>
        <source>Sampling is not possible here (perf_event_open: {}), so Stepscope sees only where threads sleep, and not what they run. A container or a sandbox may forbid it.</source>
        <translation>这里无法采样（perf_event_open：{}），因此 Stepscope 只能看到线程在哪里休眠，看不到它们在运行什么。可能是容器或沙箱禁止了采样。</translation>
    </message>
    <message>
        <source>cannot start the profiler: {}</source>
        <translation>无法启动性能分析器：{}</translation>
    </message>
    <message>
        <source>stacks can be sampled only on x86-64 Linux</source>
        <translation>只能在 x86-64 Linux 上对调用栈采样</translation>
    </message>
    <message>
        <source>This system does not let Stepscope see where a thread sleeps. To allow that, run: sudo sysctl kernel.yama.ptrace_scope=1</source>
        <translation>本系统不允许 Stepscope 查看线程在哪里休眠。若要允许，请运行：sudo sysctl kernel.yama.ptrace_scope=1</translation>
    </message>
    <message>
        <source>Stack samples and thread switches that came too fast, or passed a limit, are left out: at least {}.</source>
        <translation>来得太快或超过上限的调用栈采样和线程切换已被略去：至少 {} 个。</translation>
    </message>
    <message>
        <source>There are no stack samples, because the game&apos;s link does not send its process id and its clock. Update its copy of Stepscope&apos;s client.</source>
        <translation>没有调用栈采样，因为游戏的连接没有发送进程 ID 和时钟。请更新游戏中的 Stepscope 客户端。</translation>
    </message>
    <message>
        <source>There are no stack samples, because the game is not a descendant of the program that was started, or it changed its user. Start the game&apos;s own program.</source>
        <translation>没有调用栈采样，因为游戏不是所启动程序的后代进程，或者它切换了用户。请直接启动游戏本身的程序。</translation>
    </message>
    <message>
        <source>{} ({} of waiting, mostly in {})</source>
        <translation>{}（等待 {}，大部分在 {} 中）</translation>
    </message>
    <message>
        <source>{} waited {} in {}.</source>
        <translation>{0}在 {2} 中等待了 {1}。</translation>
    </message>
    <message>
        <source>It probably waited for the thread &quot;{}&quot;, which was running.</source>
        <translation>它可能是在等待当时正在运行的线程“{}”。</translation>
    </message>
    <message>
        <source>The time in {} was under {}.</source>
        <translation>{} 中的时间发生在 {} 之下。</translation>
    </message>
    <message>
        <source>That was under {}.</source>
        <translation>这发生在 {} 之下。</translation>
    </message>
    <message>
        <source>{} in {}</source>
        <translation>{1} 中的 {0}</translation>
    </message>
    <message>
        <source>{} took {}.</source>
        <translation>{} 耗时 {}。</translation>
    </message>
    <message>
        <source>Draw calls of few vertices kept the driver busy for {}.</source>
        <translation>顶点很少的绘制调用让驱动忙了 {}。</translation>
    </message>
    <message>
        <source>{} for {}.</source>
        <translation>{}了 {}。</translation>
    </message>
    <message>
        <source>{}, probably waiting for the display</source>
        <translation>{}，可能是在等待显示器</translation>
    </message>
    <message>
        <source>GPU time would tell a late GPU from a late display. {}</source>
        <translation>有了 GPU 时间才能分清是 GPU 还是显示器迟了。{}</translation>
    </message>
    <message>
        <source>The hook is in the game, but has seen no frame. The game has a sandbox, and the hook stays out of one that forbids sockets. For Electron or Chromium, add --disable-gpu-sandbox while you measure.</source>
        <translation>钩子已进入游戏，但没有看到任何帧。游戏带有沙箱，而钩子不会在禁止套接字的沙箱中工作。对于 Electron 或 Chromium，请在测量时加上 --disable-gpu-sandbox。</translation>
    </message>
    <message>
        <source>Stalled draw calls</source>
        <translation>停顿的绘制调用</translation>
    </message>
    <message>
        <source>Modelled</source>
        <translation>模型计算</translation>
    </message>
    <message>
        <source>It also has {}.</source>
        <translation>另外还有：{}。</translation>
    </message>
    <message>
        <source>The modelled GPU is busy with it for {}.</source>
        <translation>模型中的 GPU 为它忙碌 {}。</translation>
    </message>
    <message>
        <source>Keep variable refresh on.</source>
        <translation>保持可变刷新率开启。</translation>
    </message>
    <message>
        <source>Keep vsync on.</source>
        <translation>保持垂直同步开启。</translation>
    </message>
    <message>
        <source>Turn on vsync.</source>
        <translation>开启垂直同步。</translation>
    </message>
    <message>
        <source>Turn on low latency.</source>
        <translation>开启低延迟。</translation>
    </message>
    <message>
        <source>A game that the display paces cannot drift against it.</source>
        <translation>由显示器控制节奏的游戏不会与它错开。</translation>
    </message>
    <message>
        <source>Just under the rate that fills the queue, frames do not wait in it.</source>
        <translation>帧率略低于会填满队列的帧率时，帧就不会在队列中等待。</translation>
    </message>
    <message>
        <source>A frame that starts as late as is safe does not wait in the queue.</source>
        <translation>在安全的前提下尽量晚开始的帧不会在队列中等待。</translation>
    </message>
    <message>
        <source>A cap of {} FPS under vsync at {} Hz would look the same.</source>
        <translation>在 {1} Hz 垂直同步下限制为 {0} FPS，看起来也会是这样。</translation>
    </message>
    <message>
        <source>If the game has a cap, give it in Tuning or with --fps.</source>
        <translation>如果游戏有帧率上限，请在“调优”页或用 --fps 给出。</translation>
    </message>
    <message>
        <source>Turn on a low-latency mode, such as NVIDIA Reflex or AMD Anti-Lag, or cap at {} FPS in the game so that the GPU keeps up. Less work for the GPU shortens every frame, and the latency with it.</source>
        <translation>开启 NVIDIA Reflex 或 AMD Anti-Lag 等低延迟模式，或在游戏内把帧率限制为 {} FPS，让 GPU 跟得上。减少 GPU 的工作量会缩短每一帧，延迟也随之降低。</translation>
    </message>
    <message>
        <source>Cap at {} FPS, so that the display is always ready.</source>
        <translation>把帧率限制为 {} FPS，让显示器总能立即显示。</translation>
    </message>
    <message>
        <source>Start each frame later with low latency, or shorten the queue. If the display has variable refresh, turn that on and cap at {} FPS.</source>
        <translation>用低延迟让每帧晚些开始，或缩短队列。如果显示器支持可变刷新率，请开启它并把帧率限制为 {} FPS。</translation>
    </message>
    <message>
        <source>Every {}, a frame stays for one more refresh.</source>
        <translation>每隔 {}，就有一帧多停留一次刷新。</translation>
    </message>
    <message>
        <source>Every {}, a frame is never shown.</source>
        <translation>每隔 {}，就有一帧从未显示。</translation>
    </message>
    <message>
        <source>Every {}, a frame stays for one refresh less.</source>
        <translation>每隔 {}，就有一帧少停留一次刷新。</translation>
    </message>
    <message>
        <source>{} FPS on a {} Hz display stutters every {}</source>
        <translation>{} FPS 在 {} Hz 显示器上每隔 {} 顿一下</translation>
    </message>
    <message>
        <source>Let vsync pace the game at {} FPS, or use variable refresh.</source>
        <translation>让垂直同步把游戏控制在 {} FPS，或使用可变刷新率。</translation>
    </message>
    <message>
        <source>That is the beat of the two rates, and it comes {} times.</source>
        <translation>这是两个频率的差拍，共出现 {} 次。</translation>
    </message>
    <message>
        <source>{} of latency, with frames queued behind the GPU</source>
        <translation>延迟 {}，帧在排队等待 GPU</translation>
    </message>
    <message>
        <source>{} of latency, with frames queued behind vsync</source>
        <translation>延迟 {}，帧在排队等待垂直同步</translation>
    </message>
    <message>
        <source>{} (modelled)</source>
        <translation>{}（模型计算）</translation>
    </message>
    <message>
        <source>An input usually takes {} to reach the display.</source>
        <translation>一次输入通常要 {} 才到达显示器。</translation>
    </message>
    <message>
        <source>A frame is shown {} after its start, which is {} frames.</source>
        <translation>一帧在开始 {} 后才显示，相当于 {} 帧。</translation>
    </message>
    <message>
        <source>The GPU is busy nearly all the time, and each frame waits about {} for it.</source>
        <translation>GPU 几乎一直在忙，每帧要等它约 {}。</translation>
    </message>
    <message>
        <source>For {} of that it is finished, and waits for its turn at {} Hz.</source>
        <translation>其中有 {} 它已经完成，只是在 {} Hz 下等着轮到自己。</translation>
    </message>
    <message>
        <source>The other {} pass before the frame&apos;s start, where the capture does not see.</source>
        <translation>其余 {} 发生在这一帧开始之前，捕获看不到那里。</translation>
    </message>
    <message>
        <source>Vsync</source>
        <translation>垂直同步</translation>
    </message>
    <message>
        <source>Mailbox</source>
        <translation>Mailbox</translation>
    </message>
    <message>
        <source>Variable refresh</source>
        <translation>可变刷新率</translation>
    </message>
    <message>
        <source>Vsync off</source>
        <translation>关闭垂直同步</translation>
    </message>
    <message>
        <source>The model expects about {} from an input to the display, where it gives {} now.</source>
        <translation>模型预计从输入到显示约为 {}，而目前为 {}。</translation>
    </message>
    <message>
        <source>That takes a mode that starts each frame late. A shorter queue alone gains less.</source>
        <translation>这需要能让每帧晚些开始的模式。只缩短队列，收益会小一些。</translation>
    </message>
    <message>
        <source>The capture does not tell what its frames cost the CPU and the GPU, so no latency is given.</source>
        <translation>该捕获没有各帧在 CPU 和 GPU 上的耗时，因此不给出延迟。</translation>
    </message>
    <message>
        <source>The capture does not show how its frames reach the display. Give the refresh rate and the sync mode to have the latency modelled.</source>
        <translation>从该捕获看不出帧是如何到达显示器的。请给出刷新率和同步模式，以便用模型计算延迟。</translation>
    </message>
    <message>
        <source>The model gives this capture {} of latency where {} was recorded, so no figure is promised.</source>
        <translation>模型算出该捕获的延迟为 {}，而实测为 {}，因此不承诺具体数字。</translation>
    </message>
    <message>
        <source>The model does not give this capture&apos;s frame rate, so no latency is promised.</source>
        <translation>模型算不出该捕获的帧率，因此不承诺延迟。</translation>
    </message>
    <message>
        <source>These figures are modelled. The model gives this capture {} of latency, and {} was recorded.</source>
        <translation>这些数字由模型计算。模型算出该捕获的延迟为 {}，实测为 {}。</translation>
    </message>
    <message>
        <source>These figures are modelled from the work of each frame.</source>
        <translation>这些数字由模型根据每帧的工作量计算。</translation>
    </message>
    <message>
        <source>Waits that the capture does not show count as work on the CPU, so the latencies may be too high.</source>
        <translation>捕获中看不到的等待都算作 CPU 的工作，因此延迟可能偏高。</translation>
    </message>
    <message>
        <source>The desktop composes the game, which adds a refresh. Vsync off and variable refresh need it to go straight to the display.</source>
        <translation>游戏画面由桌面合成，这会多出一次刷新。关闭垂直同步和可变刷新率都要求画面直接送到显示器。</translation>
    </message>
    <message>
        <source>The GPU&apos;s time is not known, and counts as none.</source>
        <translation>GPU 耗时未知，按零计算。</translation>
    </message>
    <message>
        <source>Give the display&apos;s refresh rate to compare the sync modes.</source>
        <translation>请给出显示器的刷新率，以比较各同步模式。</translation>
    </message>
    <message>
        <source>Sync</source>
        <translation>同步</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Low latency</source>
        <translation>低延迟</translation>
    </message>
    <message>
        <source>FPS shown</source>
        <translation>显示的 FPS</translation>
    </message>
    <message>
        <source>Unevenness</source>
        <translation>不均匀度</translation>
    </message>
    <message>
        <source>Tears</source>
        <translation>撕裂</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>The game now</source>
        <translation>游戏现状</translation>
    </message>
    <message>
        <source>on</source>
        <translation>开</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Input latency is the mean time from an input until a frame shows it. Unevenness is how far a frame&apos;s time on the display is from the game time that passed.</source>
        <translation>输入延迟是从一次输入到有帧显示它的平均时间。不均匀度是一帧在显示器上停留的时间与所经过的游戏时间之差。</translation>
    </message>
    <message>
        <source>The frame times and latencies are modelled, from the work of each frame.</source>
        <translation>帧时间和延迟由模型根据每帧的工作量计算。</translation>
    </message>
    <message>
        <source>The frame times and latencies are modelled. Waits that the capture does not show count as work on the CPU.</source>
        <translation>帧时间和延迟由模型计算。捕获中看不到的等待都算作 CPU 的工作。</translation>
    </message>
    <message>
        <source>Time until the CPU is done</source>
        <translation>到 CPU 完成的时间</translation>
    </message>
    <message>
        <source>Time until the GPU is done</source>
        <translation>到 GPU 完成的时间</translation>
    </message>
    <message>
        <source>Modelled refresh rate</source>
        <translation>模型的刷新率</translation>
    </message>
    <message>
        <source>Modelled sync mode</source>
        <translation>模型的同步模式</translation>
    </message>
    <message>
        <source>Modelled queue</source>
        <translation>模型的队列</translation>
    </message>
    <message>
        <source>Low latency does nothing in this game, because it does not call Loop::presented().</source>
        <translation>低延迟在这个游戏中不起作用，因为它没有调用 Loop::presented()。</translation>
    </message>
    <message>
        <source>Input latency ms</source>
        <translation>输入延迟 ms</translation>
    </message>
    <message>
        <source>Its latency ms</source>
        <translation>其延迟 ms</translation>
    </message>
    <message>
        <source>Input latency is modelled, without interpolation.</source>
        <translation>输入延迟由模型计算，不含插值。</translation>
    </message>
    <message>
        <source>Input latency is modelled, without interpolation and with vsync off.</source>
        <translation>输入延迟由模型计算，不含插值，且关闭垂直同步。</translation>
    </message>
    <message>
        <source>Turn on low latency, or cap at {} FPS so that the GPU keeps up.</source>
        <translation>开启低延迟，或把帧率限制为 {} FPS，让 GPU 跟得上。</translation>
    </message>
    <message>
        <source>The capture does not tell the game&apos;s work from its wait at {} FPS. So no figure is given for a higher rate, and the others may be too high.</source>
        <translation>捕获中无法区分游戏的工作与它在 {} FPS 下的等待。因此不给出更高帧率下的数字，其余数字也可能偏高。</translation>
    </message>
    <message>
        <source>Its queue may fill, though, which adds latency.</source>
        <translation>不过队列可能会排满，从而增加延迟。</translation>
    </message>
    <message>
        <source>the same in every run</source>
        <translation>每次运行都相同</translation>
    </message>
    <message>
        <source>{}: the figure is the same in every run</source>
        <translation>{}：该指标在每次运行中都相同</translation>
    </message>
    <message>
        <source>{}: the change is {}</source>
        <translation>{}：变化为 {}</translation>
    </message>
    <message>
        <source>Unclear {}. That counts as failed.</source>
        <translation>无法判定 {}。按未通过处理。</translation>
    </message>
    <message>
        <source>Unclear {}. That counts as skipped.</source>
        <translation>无法判定 {}。按跳过处理。</translation>
    </message>
    <message>
        <source>Unclear {}. That counts as passed.</source>
        <translation>无法判定 {}。按通过处理。</translation>
    </message>
    <message>
        <source>{} The intervals are widened for up to {} looks at the runs.</source>
        <translation>{}置信区间已按最多 {} 次中途检查加宽。</translation>
    </message>
    <message>
        <source>a trend needs the runs of two builds or more</source>
        <translation>趋势需要至少两个构建的运行</translation>
    </message>
    <message>
        <source>the newest build, {}, has no run with that figure</source>
        <translation>最新的构建 {} 没有带该指标的运行</translation>
    </message>
    <message>
        <source>{}: no step shows in {}</source>
        <translation>{}：{} 中未见突变</translation>
    </message>
    <message>
        <source>{}: the step at {} is {}</source>
        <translation>{}：{} 处的突变为 {}</translation>
    </message>
    <message>
        <source>{}: {}</source>
        <translation>{}：{}</translation>
    </message>
    <message>
        <source>{} from {} to {}</source>
        <translation>{} 从 {} 变为 {}</translation>
    </message>
    <message>
        <source>It slowly got {} between {} and {}</source>
        <translation>从 {1} 到 {2} 逐渐变得{0}</translation>
    </message>
    <message>
        <source>It got {} at {}</source>
        <translation>在 {1} 处变得{0}</translation>
    </message>
    <message>
        <source>It got {} between {} and {}, probably at {}</source>
        <translation>在 {1} 到 {2} 之间变得{0}，很可能在 {3} 处</translation>
    </message>
    <message>
        <source>{} changes {} times, first at {}. Builds are best compared under the same conditions.</source>
        <translation>{} 变化了 {} 次，第一次在 {}。最好在相同条件下比较构建。</translation>
    </message>
    <message>
        <source>{} changed at {}, from {} to {}.</source>
        <translation>{} 在 {} 处从 {} 变为 {}。</translation>
    </message>
    <message>
        <source>With one run of each of two builds, noise cannot be judged.</source>
        <translation>两个构建各只有一次运行，无法判断噪声。</translation>
    </message>
    <message>
        <source>{} has one step in {} builds.</source>
        <translation>{}在 {} 个构建中有一处突变。</translation>
    </message>
    <message>
        <source>{} has {} steps in {} builds.</source>
        <translation>{0}在 {2} 个构建中有 {1} 处突变。</translation>
    </message>
    <message>
        <source>{} changed over {} builds, with no clear step.</source>
        <translation>{}在 {} 个构建中有变化，但没有明显的突变。</translation>
    </message>
    <message>
        <source>{} shows no step in {} builds, and averages {}.</source>
        <translation>{}在 {} 个构建中未见突变，平均为 {}。</translation>
    </message>
    <message>
        <source>{} Only a very large step would have shown, so record more runs.</source>
        <translation>{}只有很大的突变才能被发现，请多录制几次运行。</translation>
    </message>
    <message>
        <source>{} A step of about {} % in the newest build would probably have shown.</source>
        <translation>{}最新构建中约 {}% 的突变很可能会被发现。</translation>
    </message>
    <message>
        <source>{}: from {} to {} ({}).</source>
        <translation>{}：从 {} 到 {}（{}）。</translation>
    </message>
    <message>
        <source>The build may not be the cause, since more changed there: {}.</source>
        <translation>原因未必在构建，因为此处还有其他变化：{}。</translation>
    </message>
    <message>
        <source>A has the runs of {}, and B those of {}.</source>
        <translation>A 是 {} 的运行，B 是 {} 的运行。</translation>
    </message>
    <message>
        <source>A single run that is unlike its neighbours makes no step, so record these again: {}.</source>
        <translation>与前后不同的单次运行不算突变，请重新录制：{}。</translation>
    </message>
    <message>
        <source>Runs without this figure are left out. The first is in {}.</source>
        <translation>没有该指标的运行未计入。第一个在 {} 中。</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>突变</translation>
    </message>
    <message>
        <source>The newest {} builds</source>
        <translation>最新的 {} 个构建</translation>
    </message>
    <message>
        <source>The pale line joins the builds&apos; means, and the other is the figure without its noise.</source>
        <translation>浅色线连接各构建的均值，另一条线是去除噪声后的指标。</translation>
    </message>
    <message>
        <source>A dot is a build&apos;s mean, and the line is the figure without its noise.</source>
        <translation>每个点是一个构建的均值，线是去除噪声后的指标。</translation>
    </message>
    <message>
        <source>{} A square marks a step or a creep.</source>
        <translation>{}方块标出突变或渐变。</translation>
    </message>
    <message>
        <source>{} A triangle marks a change of hardware or settings.</source>
        <translation>{}三角形标出硬件或设置的变化。</translation>
    </message>
    <message>
        <source>Every build</source>
        <translation>全部构建</translation>
    </message>
    <message>
        <source>Frame timing over builds</source>
        <translation>各构建的帧时间趋势</translation>
    </message>
    <message>
        <source>The captures differ in this: {}.</source>
        <translation>这些捕获在此项上不同：{}。</translation>
    </message>
    <message>
        <source>--csv, --json and --html have every figure.</source>
        <translation>--csv、--json 和 --html 包含全部指标。</translation>
    </message>
    <message>
        <source>there are {} builds, and a trend takes at most {}; give the newest ones</source>
        <translation>共有 {} 个构建，而趋势最多接受 {} 个；请只给出最新的那些</translation>
    </message>
    <message>
        <source>The builds&apos; names tell no order, so they are in the order in which their files were written.</source>
        <translation>构建的名称看不出顺序，因此按文件写入的先后排列。</translation>
    </message>
    <message>
        <source>The builds are in the order given, which is not that of their numbers. To go by those, give the folder that holds them.</source>
        <translation>构建按给出的顺序排列，这与其编号顺序不同。要按编号排列，请给出包含它们的文件夹。</translation>
    </message>
    <message>
        <source>The builds are in the order of their numbers, and not in the shell&apos;s, which sorts 10 before 9.</source>
        <translation>构建已按编号排列，而不是按 shell 的顺序（它把 10 排在 9 之前）。</translation>
    </message>
    <message>
        <source>{}: there is no such file or folder</source>
        <translation>{}：没有这个文件或文件夹</translation>
    </message>
    <message>
        <source>{}: a trend needs a folder or a capture for each of two builds or more</source>
        <translation>{}：趋势需要至少两个构建，每个构建一个文件夹或一个捕获</translation>
    </message>
    <message>
        <source>Where a folder has both sides of a benchmark, the runs of B count.</source>
        <translation>若文件夹中有基准测试的两组运行，则只计 B 组。</translation>
    </message>
    <message>
        <source>Files that could not be read are left out ({} in all). The first is {}</source>
        <translation>无法读取的文件未计入（共 {} 个）。第一个是 {}</translation>
    </message>
    <message>
        <source>Builds with no run are left out: {}.</source>
        <translation>没有运行的构建未计入：{}。</translation>
    </message>
    <message>
        <source>Sampled logs beside logs of every frame are left out ({} in all).</source>
        <translation>与逐帧日志放在一起的采样日志未计入（共 {} 个）。</translation>
    </message>
    <message>
        <source>In {} runs, from {} on: {}</source>
        <translation>从 {1} 起的 {0} 次运行中：{2}</translation>
    </message>
    <message>
        <source>The runs have {} more warnings, which each shows when it is opened.</source>
        <translation>这些运行还有 {} 条警告，打开相应的运行即可看到。</translation>
    </message>
    <message>
        <source>Single captures do not show their noise. If these are builds in order, stepscope trend finds where they really changed.</source>
        <translation>单个捕获看不出噪声。如果它们是按顺序排列的构建，stepscope trend 可以找出真正发生变化的位置。</translation>
    </message>
    <message>
        <source>another program has it open, and lets no one else read it</source>
        <translation>另一个程序已将其打开，且不允许其他程序读取</translation>
    </message>
    <message>
        <source>another program has it open. Close it there, or choose another name</source>
        <translation>另一个程序已将其打开。请在该程序中关闭它，或换一个文件名</translation>
    </message>
    <message>
        <source>{} is not PresentMon&apos;s console program, which has a name such as PresentMon-2.3.1-x64.exe.</source>
        <translation>{} 不是 PresentMon 的控制台程序，后者的文件名形如 PresentMon-2.3.1-x64.exe。</translation>
    </message>
    <message>
        <source>{} is too old. Use PresentMon 1.6 or later.</source>
        <translation>{} 的版本太旧。请使用 PresentMon 1.6 或更高版本。</translation>
    </message>
    <message>
        <source>PresentMon cannot be started: 16 recordings are running, or {} cannot be written.</source>
        <translation>无法启动 PresentMon：已有 16 个录制在运行，或者无法写入 {}。</translation>
    </message>
    <message>
        <source>PresentMon reported &quot;{}&quot;, so frames may be missing or wrong.</source>
        <translation>PresentMon 报告了“{}”，因此可能有帧缺失或有误。</translation>
    </message>
    <message>
        <source>PresentMon has no right to trace. Run Stepscope as administrator, or add your account to the Windows group &quot;Performance Log Users&quot;, and then sign out and in again.</source>
        <translation>PresentMon 没有跟踪权限。请以管理员身份运行 Stepscope，或把你的账户加入 Windows 的“Performance Log Users”组，然后注销并重新登录。</translation>
    </message>
    <message>
        <source>Windows has no room for another trace session. Close other capture tools, or list the sessions with &quot;logman query -ets&quot; and end one with &quot;logman stop NAME -ets&quot;.</source>
        <translation>Windows 无法再创建跟踪会话。请关闭其他捕获工具，或用“logman query -ets”列出会话，再用“logman stop NAME -ets”结束其中一个。</translation>
    </message>
    <message>
        <source>An earlier trace session could not be ended. As administrator, run &quot;logman stop {} -ets&quot;.</source>
        <translation>无法结束先前的跟踪会话。请以管理员身份运行“logman stop {} -ets”。</translation>
    </message>
    <message>
        <source>PresentMon has ended with &quot;{}&quot;. Try its newest version.</source>
        <translation>PresentMon 已退出，并报告“{}”。请试试它的最新版本。</translation>
    </message>
    <message>
        <source>PresentMon crashed or was killed ({}). Start the recording again.</source>
        <translation>PresentMon 崩溃或被终止（{}）。请重新开始录制。</translation>
    </message>
    <message>
        <source>PresentMon has ended early, with exit status {}. Another capture tool may have ended its trace session. Close it, and start the recording again.</source>
        <translation>PresentMon 提前退出，退出状态为 {}。可能是另一个捕获工具结束了它的跟踪会话。请关闭该工具，再重新开始录制。</translation>
    </message>
    <message>
        <source>The game presented to {} swap chains. This one was taken for the game&apos;s own.</source>
        <translation>游戏向 {} 个交换链呈现过画面。这一个被认作游戏的主交换链。</translation>
    </message>
    <message>
        <source>its rows are not those of PresentMon</source>
        <translation>其中的行不是 PresentMon 的格式</translation>
    </message>
    <message>
        <source>no process has the id {}</source>
        <translation>没有 ID 为 {} 的进程</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Fixed steps and uneven motion</source>
        <translation>固定步与运动抖动</translation>
    </message>
    <message>
        <source>Uneven motion, interpolated</source>
        <translation>运动抖动（有插值）</translation>
    </message>
    <message>
        <source>Uneven motion, not interpolated</source>
        <translation>运动抖动（无插值）</translation>
    </message>
    <message>
        <source>Uneven motion on the display, interpolated</source>
        <translation>显示端运动抖动（有插值）</translation>
    </message>
    <message>
        <source>Uneven motion on the display, not interpolated</source>
        <translation>显示端运动抖动（无插值）</translation>
    </message>
    <message>
        <source>It waited {} more while that thread was in {}.</source>
        <translation>该线程在 {1} 中时，它又等待了 {0}。</translation>
    </message>
    <message>
        <source>Watch the middle square in the scene</source>
        <translation>请看场景中间的方块</translation>
    </message>
    <message>
        <source>Drag Target FPS or fixedTime, and see how it changes.</source>
        <translation>拖动目标 FPS 或 fixedTime，观察它的变化。</translation>
    </message>
    <message>
        <source>FixedUpdate moves that square, so it stutters. The one below it is interpolated, which is the cure.</source>
        <translation>该方块由 FixedUpdate 移动，因此会抖动。它下方的方块使用了插值，这就是解决办法。</translation>
    </message>
    <message>
        <source>Unless the game interpolates, whatever FixedUpdate moves is seen to stutter.</source>
        <translation>除非游戏使用插值，否则由 FixedUpdate 移动的物体看起来会抖动。</translation>
    </message>
    <message>
        <source>Shader: first draw with a new program</source>
        <translation>着色器：新程序的首次绘制</translation>
    </message>
    <message>
        <source>None, because the driver has no timestamp queries.</source>
        <translation>无，因为驱动不支持时间戳查询。</translation>
    </message>
    <message>
        <source>None, because the driver cannot set its timestamps beside the clock.</source>
        <translation>无，因为驱动无法将其时间戳与时钟对齐。</translation>
    </message>
    <message>
        <source>Missing where the driver&apos;s timestamps disagree with the clock.</source>
        <translation>驱动的时间戳与时钟不一致时缺失。</translation>
    </message>
    <message>
        <source>Missing where the GPU started on a frame that was still being recorded, and may have idled in it.</source>
        <translation>GPU 在一帧尚未录制完时就开始处理、其间可能空闲时缺失。</translation>
    </message>
    <message>
        <source>Missing where the game drew in a context that does not present, or submitted work that cannot be timed.</source>
        <translation>游戏在不呈现画面的上下文中绘制，或提交了无法计时的工作时缺失。</translation>
    </message>
    <message>
        <source>Missing where the driver gave no result within a second.</source>
        <translation>驱动在一秒内没有给出结果时缺失。</translation>
    </message>
    <message>
        <source>Shader: {}</source>
        <translation>着色器：{}</translation>
    </message>
    <message>
        <source>Upload: {}</source>
        <translation>上传：{}</translation>
    </message>
    <message>
        <source>Draw: {}</source>
        <translation>绘制：{}</translation>
    </message>
    <message>
        <source>Wait: {}</source>
        <translation>等待：{}</translation>
    </message>
    <message>
        <source>Main thread</source>
        <translation>主线程</translation>
    </message>
    <message>
        <source>Uneven motion ms</source>
        <translation>运动抖动 ms</translation>
    </message>
    <message>
        <source>Its costliest functions, with the libraries that they call: {}.</source>
        <translation>最耗时的函数（含其调用的库）：{}。</translation>
    </message>
    <message>
        <source>The groups differ in more than the build.</source>
        <translation>两组之间不只是构建版本不同。</translation>
    </message>
    <message>
        <source>{}: {} in {}, and {} in {}.</source>
        <translation>{0}：{2} 中为 {1}，{4} 中为 {3}。</translation>
    </message>
    <message>
        <source>(unknown callers)</source>
        <translation>（未知调用方）</translation>
    </message>
    <message>
        <source>(kernel)</source>
        <translation>（内核）</translation>
    </message>
    <message>
        <source>The time went into the software renderer&apos;s drawing. Draw less there, or record on a GPU.</source>
        <translation>时间花在了软件渲染器的绘制上。请减少此处的绘制，或在 GPU 上录制。</translation>
    </message>
</context>
<context>
    <name>Ui</name>
    <message>
        <source>%1, selection</source>
        <translation>%1（选区）</translation>
    </message>
    <message>
        <source>%1: %2 on average</source>
        <translation>%1：平均 %2</translation>
    </message>
    <message>
        <source>%1, with a 95 % interval of %2 to %3</source>
        <translation>%1，95% 置信区间为 %2 到 %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Unity&apos;s defaults at 60 FPS</source>
        <translation>Unity 默认设置，60 FPS</translation>
    </message>
    <message>
        <source>A naive cap misses its target</source>
        <translation>简单限帧达不到目标</translation>
    </message>
    <message>
        <source>On a 144 Hz display, a naive cap of 60 waits three refreshes for each frame, so FPS sits at 48. Set the limiter to Exact, and the average is 60.</source>
        <translation>在 144 Hz 的显示器上，上限为 60 的简单限帧每帧要等三次刷新，因此帧率停在 48。将限帧器设为“精确”，平均帧率就是 60。</translation>
    </message>
    <message>
        <source>FixedUpdate runs 0 or 2 times</source>
        <translation>FixedUpdate 运行 0 或 2 次</translation>
    </message>
    <message>
        <source>The step is almost the same as the frame time, so noise makes frames run 0, 2, 0, 2 FixedUpdates in bursts. Turn on steady stepping, and they all run one.</source>
        <translation>步长与帧时间几乎相同，因此噪声会使各帧阵发性地运行 0、2、0、2 次 FixedUpdate。开启稳定步进后，每帧都只运行一次。</translation>
    </message>
    <message>
        <source>The spiral of death</source>
        <translation>死亡螺旋</translation>
    </message>
    <message>
        <source>Each 10 ms step costs 15 ms, so every frame needs more steps than the last, until max steps holds it at 8. Watch dropped time grow, then lengthen fixedTime past 15 ms.</source>
        <translation>每个 10 ms 的步要花 15 ms，因此每一帧需要的步数都比上一帧多，直到被最大步数限制在 8。观察丢弃的时间如何增长，再将 fixedTime 加大到 15 ms 以上。</translation>
    </message>
    <message>
        <source>One frame a second</source>
        <translation>每秒一帧</translation>
    </message>
    <message>
        <source>With a 0.2 s step and max delta off, each frame runs five FixedUpdates, then one Update and one LateUpdate. The steps keep up with real time, however slow the frames are.</source>
        <translation>步长为 0.2 s 且关闭最大增量时间时，每帧运行五次 FixedUpdate，然后是一次 Update 和一次 LateUpdate。无论帧有多慢，各步都能跟上真实时间。</translation>
    </message>
    <message>
        <source>%1: %2 of %3 (%4 %)</source>
        <translation>%1：%2 / %3（%4%）</translation>
    </message>
    <message>
        <source>% of frames</source>
        <translation>帧占比（%）</translation>
    </message>
    <message>
        <source>%1 to %2 ms</source>
        <translation>%1 到 %2 ms</translation>
    </message>
    <message>
        <source>Frame times: %1</source>
        <translation>帧时间：%1</translation>
    </message>
    <message>
        <source>Frame time (ms)</source>
        <translation>帧时间（ms）</translation>
    </message>
    <message>
        <source>Frame time (ms). %1 frame of %2 is too long to show.</source>
        <translation>帧时间（ms）。有 %1 帧长达 %2，未能显示。</translation>
    </message>
    <message>
        <source>Frame time (ms). %1 frames of up to %2 are too long to show.</source>
        <translation>帧时间（ms）。有 %1 帧过长（最长 %2），未能显示。</translation>
    </message>
    <message>
        <source>FixedUpdate calls in a frame</source>
        <translation>一帧中 FixedUpdate 的调用次数</translation>
    </message>
    <message>
        <source>%1+</source>
        <translation>%1+</translation>
    </message>
    <message>
        <source>Frames with %1</source>
        <translation>调用 %1 次的帧</translation>
    </message>
    <message>
        <source>%1 FPS</source>
        <translation>%1 FPS</translation>
    </message>
    <message>
        <source>%1, where n is the number of frames and p is 0.01 or 0.001.</source>
        <translation>%1，其中 n 为帧数，p 为 0.01 或 0.001。</translation>
    </message>
    <message>
        <source>Lows need every frame, and this log is sampled.</source>
        <translation>Low 帧需要每一帧的数据，而这是采样日志。</translation>
    </message>
    <message>
        <source>There are no frame times to take lows of.</source>
        <translation>没有可用于计算 Low 帧的帧时间。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>1 %: %1, 0.1 %: %2, on the display, because frames are generated</source>
        <translation>1%：%1，0.1%：%2（因有帧生成，按显示端计算）</translation>
    </message>
    <message>
        <source>1 %: %1, 0.1 %: %2</source>
        <translation>1%：%1，0.1%：%2</translation>
    </message>
    <message>
        <source>Frame time by percentile</source>
        <translation>帧时间百分位</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>%1 % of the frames took %2 or less</source>
        <translation>%1% 的帧耗时不超过 %2</translation>
    </message>
    <message>
        <source>Moved in Update</source>
        <translation>在 Update 中移动</translation>
    </message>
    <message>
        <source>Moved in FixedUpdate</source>
        <translation>在 FixedUpdate 中移动</translation>
    </message>
    <message>
        <source>Moved in FixedUpdate, and interpolated</source>
        <translation>在 FixedUpdate 中移动并插值</translation>
    </message>
    <message>
        <source>Click to push the bodies</source>
        <translation>点击可推动刚体</translation>
    </message>
    <message>
        <source>Interpolated bodies</source>
        <translation>经过插值的刚体</translation>
    </message>
    <message>
        <source>Start or stop the built-in loop. Its frames stay.</source>
        <translation>启动或停止内置循环。已有的帧会保留。</translation>
    </message>
    <message>
        <source>Frames go on, and game time stands still, as at Unity&apos;s timeScale 0.</source>
        <translation>帧继续运行，而游戏时间静止，相当于 Unity 的 timeScale 为 0。</translation>
    </message>
    <message>
        <source>S&amp;tep</source>
        <translation>单步(&amp;T)</translation>
    </message>
    <message>
        <source>While paused, run exactly one FixedUpdate.</source>
        <translation>暂停时，恰好运行一次 FixedUpdate。</translation>
    </message>
    <message>
        <source>&amp;Hitch Now</source>
        <translation>立即卡顿(&amp;H)</translation>
    </message>
    <message>
        <source>Make one Update slow, and see the loop catch up.</source>
        <translation>让一次 Update 变慢，观察循环如何追赶。</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>清除(&amp;C)</translation>
    </message>
    <message>
        <source>Forget the frames so far.</source>
        <translation>清除目前为止的帧。</translation>
    </message>
    <message>
        <source>Reset Cloc&amp;k</source>
        <translation>重置时钟(&amp;K)</translation>
    </message>
    <message>
        <source>Forget the time that is left over for FixedUpdate, as a game does after loading.</source>
        <translation>清除留给 FixedUpdate 的剩余时间，就像游戏在加载之后所做的那样。</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>启动(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>继续(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>This log is sampled: it holds only some of the frames, so it has no frame count or lows.</source>
        <translation>这是采样日志，只包含部分帧，因此没有帧数和 Low 帧。</translation>
    </message>
    <message>
        <source>Lost frames: %1. They ran, but came faster than they could be kept.</source>
        <translation>丢失的帧：%1。它们已经运行，但来得太快，未能保留。</translation>
    </message>
    <message>
        <source>The history is full: the newest %1 frames are kept, and %2 older ones have gone.</source>
        <translation>历史记录已满：保留了最新的 %1 帧，较早的 %2 帧已被丢弃。</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>To</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>On the tracks</source>
        <translation>在轨道上</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滚轮</translation>
    </message>
    <message>
        <source>Zoom a track&apos;s values</source>
        <translation>缩放轨道的数值</translation>
    </message>
    <message>
        <source>Shift+wheel, or the wheel over its axis</source>
        <translation>Shift+滚轮，或在坐标轴上滚动滚轮</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Right drag, or Ctrl+Left and Ctrl+Right</source>
        <translation>右键拖动，或 Ctrl+左、右方向键</translation>
    </message>
    <message>
        <source>Select a range</source>
        <translation>选择范围</translation>
    </message>
    <message>
        <source>Left drag</source>
        <translation>左键拖动</translation>
    </message>
    <message>
        <source>Pick a frame</source>
        <translation>选取一帧</translation>
    </message>
    <message>
        <source>Click, or Left and Right</source>
        <translation>点击，或左、右方向键</translation>
    </message>
    <message>
        <source>Zoom to a frame or a zone</source>
        <translation>缩放到一帧或一个区段</translation>
    </message>
    <message>
        <source>Double click</source>
        <translation>双击</translation>
    </message>
    <message>
        <source>Choose a track</source>
        <translation>选择轨道</translation>
    </message>
    <message>
        <source>Click, or Up and Down</source>
        <translation>点击，或上、下方向键</translation>
    </message>
    <message>
        <source>Move a track</source>
        <translation>移动轨道</translation>
    </message>
    <message>
        <source>Drag its heading</source>
        <translation>拖动其标题</translation>
    </message>
    <message>
        <source>Resize a track</source>
        <translation>调整轨道高度</translation>
    </message>
    <message>
        <source>Drag its bottom edge</source>
        <translation>拖动其下边缘</translation>
    </message>
    <message>
        <source>Open a track&apos;s menu</source>
        <translation>打开轨道菜单</translation>
    </message>
    <message>
        <source>Right click, or the Menu key</source>
        <translation>右键点击，或菜单键</translation>
    </message>
    <message>
        <source>Keys and Mouse</source>
        <translation>键盘和鼠标</translation>
    </message>
    <message>
        <source>Point at any title or figure to see what it means.</source>
        <translation>将指针移到任何标题或指标上，即可查看其含义。</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>主题(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>语言 / Language(&amp;G)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>The language changes when Stepscope next starts.</source>
        <translation>语言将在 Stepscope 下次启动时更改。</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keys and Mouse</source>
        <translation>键盘和鼠标(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Stepscope</source>
        <translation>关于 Stepscope(&amp;A)</translation>
    </message>
    <message>
        <source>About Stepscope</source>
        <translation>关于 Stepscope</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Stepscope %1&lt;/h3&gt;&lt;p&gt;A game loop and frame-timing inspector, on Qt %2.&lt;/p&gt;&lt;p&gt;Its sources are under the MIT licence. This program links Qt Charts, so it is distributed under GPLv3. The library that a game links is not.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Stepscope %1&lt;/h3&gt;&lt;p&gt;游戏循环与帧时间检查器，基于 Qt %2。&lt;/p&gt;&lt;p&gt;其源代码采用 MIT 许可证。本程序链接了 Qt Charts，因此按 GPLv3 分发。游戏所链接的库不受此限。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Definition of the lows</source>
        <translation>Low 帧的定义</translation>
    </message>
    <message>
        <source>Tools disagree on what &quot;1 % low&quot; means. Every page shows the one chosen here.</source>
        <translation>各个工具对“1% Low”的定义不同。所有页面都使用此处选择的定义。</translation>
    </message>
    <message>
        <source>Lows as in</source>
        <translation>Low 帧定义</translation>
    </message>
    <message>
        <source>target %1</source>
        <translation>目标 %1</translation>
    </message>
    <message>
        <source>of the samples</source>
        <translation>按采样</translation>
    </message>
    <message>
        <source>of each period&apos;s longest</source>
        <translation>按各周期最长帧</translation>
    </message>
    <message>
        <source>of each period&apos;s mean</source>
        <translation>按各周期平均帧</translation>
    </message>
    <message>
        <source>on the display</source>
        <translation>按显示端</translation>
    </message>
    <message>
        <source>as in %1</source>
        <translation>按 %1</translation>
    </message>
    <message>
        <source>on average</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>%1 recent calls</source>
        <translation>最近 %1 次调用</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>of game time</source>
        <translation>游戏时间</translation>
    </message>
    <message>
        <source>%1 if interpolated</source>
        <translation>插值后为 %1</translation>
    </message>
    <message>
        <source>FPS now</source>
        <translation>当前 FPS</translation>
    </message>
    <message>
        <source>Frames over time in the last half second, while live.</source>
        <translation>实时运行时，最近半秒内的帧数除以时间。</translation>
    </message>
    <message>
        <source>Average FPS</source>
        <translation>平均 FPS</translation>
    </message>
    <message>
        <source>1 % low</source>
        <translation>1% Low</translation>
    </message>
    <message>
        <source>The frame rate of the slowest 1 % of the frames. Tools disagree on what that means: choose a definition under Statistics. With frame generation it is of the display, because presents bunch.</source>
        <translation>最慢的 1% 的帧的帧率。各个工具对此定义不同，请在“统计”中选择定义。有帧生成时按显示端计算，因为呈现会成簇出现。</translation>
    </message>
    <message>
        <source>Frame p99</source>
        <translation>帧时间 p99</translation>
    </message>
    <message>
        <source>99 % of the frames took this long or less.</source>
        <translation>99% 的帧耗时不超过此值。</translation>
    </message>
    <message>
        <source>Frame max</source>
        <translation>最长帧</translation>
    </message>
    <message>
        <source>The longest frame. Press W to go to it.</source>
        <translation>最长的一帧。按 W 可转到该帧。</translation>
    </message>
    <message>
        <source>Hitches</source>
        <translation>卡顿</translation>
    </message>
    <message>
        <source>CPU time</source>
        <translation>CPU 时间</translation>
    </message>
    <message>
        <source>How long the CPU worked on a frame.</source>
        <translation>CPU 处理一帧的时间。</translation>
    </message>
    <message>
        <source>GPU time</source>
        <translation>GPU 时间</translation>
    </message>
    <message>
        <source>How long the GPU worked on a frame.</source>
        <translation>GPU 处理一帧的时间。</translation>
    </message>
    <message>
        <source>FixedUpdate</source>
        <translation>FixedUpdate</translation>
    </message>
    <message>
        <source>Calls of FixedUpdate, which runs zero or more times in a frame.</source>
        <translation>FixedUpdate 的调用次数，它在一帧中运行零次或多次。</translation>
    </message>
    <message>
        <source>Update, LateUpdate</source>
        <translation>Update、LateUpdate</translation>
    </message>
    <message>
        <source>Calls of Update and of LateUpdate, which each run once in a frame.</source>
        <translation>Update 和 LateUpdate 的调用次数，它们在一帧中各运行一次。</translation>
    </message>
    <message>
        <source>Dropped time</source>
        <translation>丢弃的时间</translation>
    </message>
    <message>
        <source>Game time that max delta or max steps threw away. The game runs slow by this much.</source>
        <translation>被最大增量时间或最大步数丢弃的游戏时间。游戏因此慢了这么多。</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Copy Table</source>
        <translation>复制表格</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>FPS (sampled)</source>
        <translation>FPS（采样）</translation>
    </message>
    <message>
        <source>FPS</source>
        <translation>FPS</translation>
    </message>
    <message>
        <source>The frame rate at each frame, which is one divided by its deltaTime, beside the target: Unity&apos;s targetFrameRate.</source>
        <translation>每一帧的帧率（其 deltaTime 的倒数）与目标帧率，后者相当于 Unity 的 targetFrameRate。</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>uncapped</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>fixedTime %1</source>
        <translation>fixedTime %1</translation>
    </message>
    <message>
        <source>time scale %1</source>
        <translation>时间缩放 %1</translation>
    </message>
    <message>
        <source>max delta %1</source>
        <translation>最大增量时间 %1</translation>
    </message>
    <message>
        <source>max steps %1</source>
        <translation>最大步数 %1</translation>
    </message>
    <message>
        <source>steady stepping on</source>
        <translation>开启稳定步进</translation>
    </message>
    <message>
        <source>steady stepping off</source>
        <translation>关闭稳定步进</translation>
    </message>
    <message>
        <source>%1 limiter</source>
        <translation>%1 限帧器</translation>
    </message>
    <message>
        <source>%1 driver</source>
        <translation>%1 驱动</translation>
    </message>
    <message>
        <source>pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>scene hidden</source>
        <translation>隐藏场景</translation>
    </message>
    <message>
        <source>scene shown</source>
        <translation>显示场景</translation>
    </message>
    <message>
        <source>start</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>single step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>clock reset</source>
        <translation>重置时钟</translation>
    </message>
    <message>
        <source>steps cut short</source>
        <translation>步被中断</translation>
    </message>
    <message>
        <source>Hitch Now</source>
        <translation>立即卡顿</translation>
    </message>
    <message>
        <source>%1 s to %2 s</source>
        <translation>%1 s 到 %2 s</translation>
    </message>
    <message>
        <source>Sample %1, at %2 s</source>
        <translation>第 %1 个采样，位于 %2 s</translation>
    </message>
    <message>
        <source>Frame %1, at %2 s</source>
        <translation>第 %1 帧，位于 %2 s</translation>
    </message>
    <message>
        <source>%1 ms, %2 FPS</source>
        <translation>%1 ms，%2 FPS</translation>
    </message>
    <message>
        <source>Never displayed</source>
        <translation>从未显示</translation>
    </message>
    <message>
        <source>Made by frame generation</source>
        <translation>由帧生成产生</translation>
    </message>
    <message>
        <source>The program was idle, with nothing to draw</source>
        <translation>程序处于空闲状态，没有内容可绘制</translation>
    </message>
    <message>
        <source>Changed here: %1</source>
        <translation>此处的更改：%1</translation>
    </message>
    <message>
        <source>Click the frame to see %1 more in the Frame panel.</source>
        <translation>点击此帧可在“帧”面板中查看另外 %1 项。</translation>
    </message>
    <message>
        <source>%1, from %2 s</source>
        <translation>%1，始于 %2 s</translation>
    </message>
    <message>
        <source>In frame %1, which took %2</source>
        <translation>位于第 %1 帧，该帧耗时 %2</translation>
    </message>
    <message>
        <source>dropped game time</source>
        <translation>丢弃的游戏时间</translation>
    </message>
    <message>
        <source>displayed</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>presented</source>
        <translation>呈现</translation>
    </message>
    <message>
        <source>deltaTime</source>
        <translation>deltaTime</translation>
    </message>
    <message>
        <source>Longest deltaTime of each sample</source>
        <translation>各采样的最长 deltaTime</translation>
    </message>
    <message>
        <source>Mean deltaTime of each sample</source>
        <translation>各采样的平均 deltaTime</translation>
    </message>
    <message>
        <source>deltaTime (sampled)</source>
        <translation>deltaTime（采样）</translation>
    </message>
    <message>
        <source>How long each frame took, never smoothed: Unity&apos;s unscaledDeltaTime. A flat line is smooth. The dashed lines are the frame budget and twice the budget, and a triangle marks a frame that is too long to fit.</source>
        <translation>每一帧的耗时，未经平滑，相当于 Unity 的 unscaledDeltaTime。线条平直即为流畅。虚线是帧预算及其两倍，三角形标出因过长而显示不下的帧。</translation>
    </message>
    <message>
        <source>Add a Note</source>
        <translation>添加备注</translation>
    </message>
    <message>
        <source>Edit the Note</source>
        <translation>编辑备注</translation>
    </message>
    <message>
        <source>Note at %1:</source>
        <translation>位于 %1 的备注：</translation>
    </message>
    <message>
        <source>Note at %1. Delete the text to remove it.</source>
        <translation>位于 %1 的备注。删除文本即可将其移除。</translation>
    </message>
    <message>
        <source>Add Note</source>
        <translation>添加备注</translation>
    </message>
    <message>
        <source>Edit Note</source>
        <translation>编辑备注</translation>
    </message>
    <message>
        <source>Time spent</source>
        <translation>耗时构成</translation>
    </message>
    <message>
        <source>What filled each deltaTime, stacked from the bottom in the legend&apos;s order. The grey part is idle time: when none is left, the frame rate falls.</source>
        <translation>每个 deltaTime 的构成，按图例顺序自下而上堆叠。灰色部分是空闲时间，空闲时间用尽时帧率就会下降。</translation>
    </message>
    <message>
        <source>No values in this part of the capture.</source>
        <translation>捕获的这一部分没有数值。</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>CPU and GPU time</source>
        <translation>CPU 和 GPU 时间</translation>
    </message>
    <message>
        <source>How long the CPU and the GPU worked on each frame. The one that is close to deltaTime limits the frame rate.</source>
        <translation>CPU 和 GPU 处理每一帧的时间。接近 deltaTime 的一方就是帧率的瓶颈。</translation>
    </message>
    <message>
        <source>In CSV and JSON files, this series is named %1.</source>
        <translation>在 CSV 和 JSON 文件中，此序列名为 %1。</translation>
    </message>
    <message>
        <source>The time that each frame spent in the zone %1, on all threads.</source>
        <translation>每一帧在区段 %1 中花费的时间，包括所有线程。</translation>
    </message>
    <message>
        <source>Adding up this zone&apos;s time in each frame…</source>
        <translation>正在累计此区段在每一帧中的时间…</translation>
    </message>
    <message>
        <source>frame with no call</source>
        <translation>没有调用的帧</translation>
    </message>
    <message>
        <source>FixedUpdate calls</source>
        <translation>FixedUpdate 调用</translation>
    </message>
    <message>
        <source>Zoom in on a frame to see them, or press H for the next hitch.</source>
        <translation>放大到某一帧即可看到，或按 H 转到下一次卡顿。</translation>
    </message>
    <message>
        <source>No zones here. A long live capture keeps whole zones only for its hitches and its newest frames.</source>
        <translation>此处没有区段。长时间的实时捕获只为卡顿帧和最新的帧保留完整区段。</translation>
    </message>
    <message>
        <source>Unnamed thread</source>
        <translation>未命名线程</translation>
    </message>
    <message>
        <source>Zones by thread</source>
        <translation>各线程的区段</translation>
    </message>
    <message>
        <source>The game&apos;s zones, each under the zone that called it. Grey boxes are zones that are too short to tell apart. A double click zooms to a zone.</source>
        <translation>游戏的区段，每个区段位于调用它的区段之下。灰色方块是因太短而无法分辨的区段。双击可缩放到一个区段。</translation>
    </message>
    <message>
        <source>zone</source>
        <translation>区段</translation>
    </message>
    <message>
        <source>Differ from step %1</source>
        <translation>从第 %1 步起不同</translation>
    </message>
    <message>
        <source>All the same</source>
        <translation>全部相同</translation>
    </message>
    <message>
        <source>The same up to a gap, and not checked after it</source>
        <translation>缺口之前相同，之后未检查</translation>
    </message>
    <message>
        <source>as recorded</source>
        <translation>与录制时相同</translation>
    </message>
    <message>
        <source>Fixed step, Hz</source>
        <translation>固定步频（Hz）</translation>
    </message>
    <message>
        <source>no new cap</source>
        <translation>不另设上限</translation>
    </message>
    <message>
        <source>%1 Hz, %2: %3</source>
        <translation>%1 Hz，%2：%3</translation>
    </message>
    <message>
        <source>The row that is chosen below</source>
        <translation>下方选中的行</translation>
    </message>
    <message>
        <source>%1 Hz</source>
        <translation>%1 Hz</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 in %2 % of frames</source>
        <translation>%2% 的帧为 %1 次</translation>
    </message>
    <message>
        <source>On the display: %1, or %2 interpolated</source>
        <translation>显示端：%1，插值后为 %2</translation>
    </message>
    <message>
        <source>FixedUpdate calls: %1</source>
        <translation>FixedUpdate 调用：%1</translation>
    </message>
    <message>
        <source>Total calls: %1. Dropped time: %2</source>
        <translation>调用总数：%1。丢弃的时间：%2</translation>
    </message>
    <message>
        <source>Not replayed: %1.</source>
        <translation>未回放：%1。</translation>
    </message>
    <message>
        <source>Android flags it as an outlier, so it is never a hitch</source>
        <translation>Android 将它标为离群帧，因此它不会算作卡顿</translation>
    </message>
    <message>
        <source>%1, play only</source>
        <translation>%1，仅游玩阶段</translation>
    </message>
    <message>
        <source>No samples here. A long live capture keeps them for its hitches, its newest frames, and some of the others.</source>
        <translation>这里没有采样。长时间的实时捕获只为卡顿、最新的帧和其余帧中的一部分保留采样。</translation>
    </message>
    <message>
        <source>Waiting for a core</source>
        <translation>等待 CPU 核心</translation>
    </message>
    <message>
        <source>Waiting in %1, probably for %2</source>
        <translation>在 %1 中等待，可能是在等 %2</translation>
    </message>
    <message>
        <source>Waiting in %1 for %2</source>
        <translation>在 %1 中等待 %2</translation>
    </message>
    <message>
        <source>Asleep</source>
        <translation>休眠</translation>
    </message>
    <message>
        <source>Asleep in %1</source>
        <translation>在 %1 中休眠</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Thread states</source>
        <translation>线程状态</translation>
    </message>
    <message>
        <source>When each thread ran, and in which function; when it waited for a core; and where it slept. An arrow leads from a thread to the one whose wait it ended.</source>
        <translation>每个线程何时运行、在哪个函数中，何时等待 CPU 核心，以及在哪里休眠。箭头从一个线程指向被它结束等待的线程。</translation>
    </message>
    <message>
        <source>Vsync fills the queue</source>
        <translation>垂直同步填满队列</translation>
    </message>
    <message>
        <source>Each frame takes 5 ms of work, but waits behind two others, so latency is 50 ms. Turn on low latency, and it falls to about 6 ms at the same frame rate.</source>
        <translation>每帧的工作只需 5 ms，却要排在另外两帧之后，所以延迟为 50 ms。开启低延迟后，帧率不变，延迟降到约 6 ms。</translation>
    </message>
    <message>
        <source>A cap under variable refresh</source>
        <translation>可变刷新率下的帧率上限</translation>
    </message>
    <message>
        <source>At 116 FPS on a 120 Hz display, each frame is shown as soon as it is ready. Set Target FPS to Uncapped, and the queue fills: latency goes from 5 ms to 25 ms.</source>
        <translation>在 120 Hz 显示器上以 116 FPS 运行时，每帧一完成就显示。把目标 FPS 设为不限，队列就会填满：延迟从 5 ms 升到 25 ms。</translation>
    </message>
    <message>
        <source>The GPU is saturated</source>
        <translation>GPU 满载</translation>
    </message>
    <message>
        <source>The GPU needs 20 ms a frame, and the CPU runs ahead of it, so latency is 60 ms. Turn on low latency, or cap at 47 FPS, and it falls to about 22 ms.</source>
        <translation>GPU 每帧需要 20 ms，而 CPU 跑在它前面，所以延迟为 60 ms。开启低延迟或把帧率限制为 47 FPS，延迟就降到约 22 ms。</translation>
    </message>
    <message>
        <source>58 FPS on a 60 Hz display</source>
        <translation>60 Hz 显示器上的 58 FPS</translation>
    </message>
    <message>
        <source>low latency on</source>
        <translation>开启低延迟</translation>
    </message>
    <message>
        <source>low latency off</source>
        <translation>关闭低延迟</translation>
    </message>
    <message>
        <source>load, display or driver setting</source>
        <translation>负载、显示器或驱动方式的设置</translation>
    </message>
    <message>
        <source>displayed (modelled)</source>
        <translation>显示（模型计算）</translation>
    </message>
    <message>
        <source>Zoom in to follow each frame to the display.</source>
        <translation>放大后可跟随每一帧直到显示器。</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>显示器</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>Latency (modelled)</source>
        <translation>延迟（模型计算）</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>The time from a frame&apos;s start, when it reads input, until the refresh that first shows it.</source>
        <translation>从一帧开始（读取输入时）到首次显示它的那次刷新的时间。</translation>
    </message>
    <message>
        <source>Frames in flight (modelled)</source>
        <translation>处理中的帧（模型计算）</translation>
    </message>
    <message>
        <source>Each frame has one colour on the CPU, on the GPU and on the display. A gap between two of its boxes is time that it waited in a queue.</source>
        <translation>每一帧在 CPU、GPU 和显示器上使用同一种颜色。它的两个方块之间的空隙就是它在队列中等待的时间。</translation>
    </message>
    <message>
        <source>deltaTime is even, but latency climbs and drops: twice a second, a frame misses its refresh and the one before stays on the display. Choose variable refresh, and latency is flat.</source>
        <translation>deltaTime 很均匀，但延迟反复升降：每秒两次，有一帧错过刷新，前一帧就继续留在显示器上。选择可变刷新率后，延迟就平稳了。</translation>
    </message>
    <message>
        <source>A build&apos;s mean</source>
        <translation>构建的均值</translation>
    </message>
    <message>
        <source>Without noise</source>
        <translation>去除噪声后</translation>
    </message>
    <message>
        <source>Other hardware or settings</source>
        <translation>硬件或设置有变</translation>
    </message>
    <message>
        <source>A step or a creep: click it</source>
        <translation>突变或渐变：可点击</translation>
    </message>
    <message>
        <source>A 50 Hz step under 60 FPS leaves every sixth frame with no FixedUpdate. In the scene, the middle square stutters ten times a second.</source>
        <translation>在 60 FPS 下使用 50 Hz 的步长，每六帧就有一帧没有 FixedUpdate。场景中间的方块每秒抖动十次。</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>损失 %1</translation>
    </message>
    <message>
        <source>%1 calls in all</source>
        <translation>共 %1 次调用</translation>
    </message>
    <message>
        <source>±%1 ms</source>
        <translation>±%1 ms</translation>
    </message>
    <message>
        <source>none if interpolated</source>
        <translation>插值后没有</translation>
    </message>
    <message>
        <source>Frames over time. These figures are of the selection, or else of the whole capture. While live, they cover up to 60 s since the last change of settings.</source>
        <translation>帧数除以时间。这些指标针对选区，没有选区时针对整个捕获。实时运行时，涵盖上次更改设置以来最多 60 s。</translation>
    </message>
    <message>
        <source>Frames that took much longer than those around them, and how much longer they took in all.</source>
        <translation>比前后的帧长得多的帧，以及它们总共多用的时间。</translation>
    </message>
    <message>
        <source>Uneven motion</source>
        <translation>运动抖动</translation>
    </message>
    <message>
        <source>Also called judder. From one frame to the next, whatever FixedUpdate moves typically covers this much more or less game time than the frame lasted.</source>
        <translation>从一帧到下一帧，由 FixedUpdate 移动的物体所走过的游戏时间，通常比该帧的时长多出或少了这么多。</translation>
    </message>
    <message>
        <source>How many times FixedUpdate ran in each frame. Unless the game interpolates, an uneven count is seen as uneven motion. Where frames share a pixel, the lighter part runs from their fewest calls to their most.</source>
        <translation>每一帧中 FixedUpdate 运行的次数。除非游戏使用插值，否则次数不均匀就会表现为运动抖动。多帧共用一个像素时，浅色部分表示从最少到最多的调用次数。</translation>
    </message>
    <message>
        <source>Uneven motion, or judder, is the error in how far FixedUpdate&apos;s objects move in a frame, without and with interpolation. Input latency is modelled, without interpolation, and with vsync off unless the display is known. Dropped is game time lost in long frames. Cost is the share of real time that the steps take.</source>
        <translation>运动抖动是由 FixedUpdate 移动的物体在一帧中移动距离的误差，分为不插值和插值两种。输入延迟由模型计算，不含插值；显示器未知时按关闭垂直同步计算。丢弃是长帧中损失的游戏时间。开销是各步占用实际时间的比例。</translation>
    </message>
    <message>
        <source>Uneven motion: %1, or %2 interpolated</source>
        <translation>运动抖动：%1，插值后为 %2</translation>
    </message>
    <message>
        <source>Zoom in to see what each thread ran and waited for.</source>
        <translation>放大即可看到每个线程在运行什么、等待什么。</translation>
    </message>
</context>
<context>
    <name>stepscope::AnalysisPanel</name>
    <message>
        <source>Working…</source>
        <translation>正在计算…</translation>
    </message>
</context>
<context>
    <name>stepscope::AnalysisRunner</name>
    <message>
        <source>No frames yet.</source>
        <translation>还没有帧。</translation>
    </message>
    <message>
        <source>No frame ends in the selection. Press Esc to deselect.</source>
        <translation>没有帧在选区内结束。按 Esc 取消选择。</translation>
    </message>
    <message>
        <source>Last %1 s</source>
        <translation>最近 %1 s</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>选区</translation>
    </message>
    <message>
        <source>Whole capture</source>
        <translation>整个捕获</translation>
    </message>
    <message>
        <source>%1, sampled</source>
        <translation>%1（采样）</translation>
    </message>
    <message>
        <source>Play only</source>
        <translation>仅游玩阶段</translation>
    </message>
    <message>
        <source>%1, play only</source>
        <translation>%1，仅游玩阶段</translation>
    </message>
</context>
<context>
    <name>stepscope::BackgroundJob</name>
    <message>
        <source>There is not enough memory. Close a capture, or select a shorter range.</source>
        <translation>内存不足。请关闭一个捕获，或选择更短的范围。</translation>
    </message>
</context>
<context>
    <name>stepscope::BuiltInControls</name>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Settings that show one timing fault. The first is the defaults.</source>
        <translation>每组设置演示一种计时问题。第一组是默认设置。</translation>
    </message>
    <message>
        <source>Choose a preset</source>
        <translation>选择预设</translation>
    </message>
    <message>
        <source>What to look at</source>
        <translation>观察要点</translation>
    </message>
    <message>
        <source>&lt;b&gt;See a fault&lt;/b&gt;</source>
        <translation>&lt;b&gt;问题演示&lt;/b&gt;</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>驱动方式</translation>
    </message>
    <message>
        <source>QTimer runs the loop in a thread of its own. frameSwapped paces it by the swaps of the scene&apos;s OpenGL widget, as vsync paces a game.</source>
        <translation>QTimer 在独立线程中运行循环。frameSwapped 以场景 OpenGL 控件的缓冲区交换来控制节奏，就像垂直同步控制游戏那样。</translation>
    </message>
    <message>
        <source>Synthetic load</source>
        <translation>模拟负载</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Per FixedUpdate</source>
        <translation>每次 FixedUpdate</translation>
    </message>
    <message>
        <source>Work in each FixedUpdate. More than fixedTime is a spiral of death.</source>
        <translation>每次 FixedUpdate 的工作量。超过 fixedTime 就会形成死亡螺旋。</translation>
    </message>
    <message>
        <source>Per Update</source>
        <translation>每次 Update</translation>
    </message>
    <message>
        <source>Work in each Update.</source>
        <translation>每次 Update 的工作量。</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>随机延迟</translation>
    </message>
    <message>
        <source>Each frame begins late by a random time up to this.</source>
        <translation>每一帧都随机推迟开始，最多推迟此值。</translation>
    </message>
    <message>
        <source>Hitch length</source>
        <translation>卡顿时长</translation>
    </message>
    <message>
        <source>Extra work in one Update. At 0, Hitch Now takes 100 ms.</source>
        <translation>某一次 Update 中的额外工作量。为 0 时，“立即卡顿”耗时 100 ms。</translation>
    </message>
    <message>
        <source>Hitch every</source>
        <translation>卡顿间隔</translation>
    </message>
    <message>
        <source>The time between hitches. 0 is never.</source>
        <translation>两次卡顿之间的时间。0 表示从不。</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>on</source>
        <translation>开</translation>
    </message>
</context>
<context>
    <name>stepscope::BuiltInLoop</name>
    <message>
        <source>The loop was stopped: one frame would have held the window for over 3 s. Bound it with max steps or max delta, or use the timer driver.</source>
        <translation>循环已停止：有一帧会使窗口停顿 3 s 以上。请用最大步数或最大增量时间加以限制，或改用计时器驱动。</translation>
    </message>
    <message>
        <source>The built-in loop is stopped.</source>
        <translation>内置循环已停止。</translation>
    </message>
    <message>
        <source>The built-in loop is running on a QTimer, as though on a %1 Hz display.</source>
        <translation>内置循环由 QTimer 驱动，模拟 %1 Hz 的显示器。</translation>
    </message>
    <message>
        <source>The built-in loop is running on a QTimer, in its own thread.</source>
        <translation>内置循环由 QTimer 驱动，在独立线程中运行。</translation>
    </message>
    <message>
        <source>The display reports %1 Hz.</source>
        <translation>显示器报告的刷新率为 %1 Hz。</translation>
    </message>
    <message>
        <source>The display reports no refresh rate.</source>
        <translation>显示器没有报告刷新率。</translation>
    </message>
    <message>
        <source>%1 Swaps come no faster than that, and pace the loop.</source>
        <translation>%1缓冲区交换不会快于此频率，并决定循环的节奏。</translation>
    </message>
    <message>
        <source>%1 Swaps do not wait for it, so a timer holds the target.</source>
        <translation>%1缓冲区交换不等待刷新，因此由计时器维持目标帧率。</translation>
    </message>
    <message>
        <source>The scene&apos;s window is not swapping, so a timer keeps the loop going.</source>
        <translation>场景窗口没有交换缓冲区，因此由计时器维持循环。</translation>
    </message>
    <message>
        <source>%1 Measuring whether swaps wait for it.</source>
        <translation>%1正在测量缓冲区交换是否等待刷新。</translation>
    </message>
    <message>
        <source>The built-in loop is running on a QTimer, with a modelled GPU and display.</source>
        <translation>内置循环正由 QTimer 驱动，GPU 和显示器由模型计算。</translation>
    </message>
</context>
<context>
    <name>stepscope::ColumnDialog</name>
    <message>
        <source>Column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>区段</translation>
    </message>
    <message>
        <source>A frame runs from one start of this zone to the next.</source>
        <translation>一帧从此区段的一次开始算到下一次开始。</translation>
    </message>
    <message>
        <source>Which zone begins each frame?</source>
        <translation>每一帧从哪个区段开始？</translation>
    </message>
    <message>
        <source>How should this file be read?</source>
        <translation>应如何读取此文件？</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>The column that times the frames.</source>
        <translation>记录各帧时间的列。</translation>
    </message>
    <message>
        <source>It holds</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>What that column&apos;s numbers are.</source>
        <translation>该列数字的含义。</translation>
    </message>
    <message>
        <source>what its name and numbers suggest</source>
        <translation>根据名称和数值推断</translation>
    </message>
    <message>
        <source>durations: each frame&apos;s time</source>
        <translation>时长：每一帧的时间</translation>
    </message>
    <message>
        <source>timestamps: a running clock</source>
        <translation>时间戳：持续走动的时钟</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>The unit of its times, or for rates that of the clock beside them.</source>
        <translation>时间的单位；若是帧率，则为其旁边时钟的单位。</translation>
    </message>
    <message>
        <source>milliseconds</source>
        <translation>毫秒</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>microseconds</source>
        <translation>微秒</translation>
    </message>
    <message>
        <source>ticks of 100 ns</source>
        <translation>100 ns 的计时单位</translation>
    </message>
    <message>
        <source>nanoseconds</source>
        <translation>纳秒</translation>
    </message>
    <message>
        <source>rates: each frame&apos;s FPS</source>
        <translation>帧率：每一帧的 FPS</translation>
    </message>
    <message>
        <source>samples: frame times or rates, taken now and then</source>
        <translation>采样：间隔取得的帧时间或帧率</translation>
    </message>
</context>
<context>
    <name>stepscope::ComparePage</name>
    <message>
        <source>Each Capture&apos;s Figures…</source>
        <translation>各捕获的指标…</translation>
    </message>
    <message>
        <source>Each Capture&apos;s Findings…</source>
        <translation>各捕获的诊断…</translation>
    </message>
    <message>
        <source>Open another capture to compare with this one. Several runs of each build tell a change from noise.
To compare before and after a change of settings, keep a copy from the File menu.</source>
        <translation>请再打开一个捕获来与此捕获对比。每个构建版本多运行几次，才能区分变化和噪声。
若要对比更改设置前后的效果，请在“文件”菜单中保留一份副本。</translation>
    </message>
    <message>
        <source>Tick at least one capture with frames in each group.</source>
        <translation>请在每组中至少勾选一个有帧的捕获。</translation>
    </message>
</context>
<context>
    <name>stepscope::ComparisonView</name>
    <message>
        <source>Point here for %1 more notes.</source>
        <translation>将指针移到此处可查看另外 %1 条说明。</translation>
    </message>
    <message>
        <source>Main figure</source>
        <translation>主要指标</translation>
    </message>
    <message>
        <source>The figure that the verdict and the bars are of.</source>
        <translation>判定和条形图所依据的指标。</translation>
    </message>
    <message>
        <source>All figures</source>
        <translation>全部指标</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>A bar to each group&apos;s mean, its 95 % interval, and a dot for each run.</source>
        <translation>条形表示各组的平均值及其 95% 置信区间，每个点是一次运行。</translation>
    </message>
    <message>
        <source>Percentiles</source>
        <translation>百分位数</translation>
    </message>
    <message>
        <source>Each group&apos;s mean curve, in a band that holds all its runs.</source>
        <translation>各组的平均曲线，色带涵盖该组的所有运行。</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Also lists the figures, series and zones that did not clearly change.</source>
        <translation>同时列出没有明确变化的指标、序列和区段。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Writes what is compared here to a file.</source>
        <translation>将这里对比的内容写入文件。</translation>
    </message>
    <message>
        <source>This Comparison…</source>
        <translation>此对比…</translation>
    </message>
    <message>
        <source>Judge by</source>
        <translation>判定依据</translation>
    </message>
    <message>
        <source>Export the Comparison</source>
        <translation>导出对比</translation>
    </message>
    <message>
        <source>comparison</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>HTML (*.html)</source>
        <translation>HTML (*.html)</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
</context>
<context>
    <name>stepscope::ConclusionLine</name>
    <message>
        <source>Conclusion</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Go to the worst hitch</source>
        <translation>转到最严重的卡顿</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Worst hitch: %1</source>
        <translation>最严重的卡顿：%1</translation>
    </message>
    <message>
        <source>Worst hitch: %1, %2</source>
        <translation>最严重的卡顿：%1，%2</translation>
    </message>
    <message>
        <source>Go to frame %1. %2</source>
        <translation>转到第 %1 帧。%2</translation>
    </message>
</context>
<context>
    <name>stepscope::ControlsPanel</name>
    <message>
        <source>Target FPS</source>
        <translation>目标帧率</translation>
    </message>
    <message>
        <source>FPS</source>
        <translation>FPS</translation>
    </message>
    <message>
        <source>fixedTime</source>
        <translation>fixedTime</translation>
    </message>
    <message>
        <source>Hz</source>
        <translation>Hz</translation>
    </message>
    <message>
        <source>Scheduling</source>
        <translation>调度</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>控制</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
</context>
<context>
    <name>stepscope::CurrentAdvice</name>
    <message>
        <source>Reading the frames…</source>
        <translation>正在读取帧…</translation>
    </message>
    <message>
        <source>Gathering frames at these settings…</source>
        <translation>正在收集当前设置下的帧…</translation>
    </message>
</context>
<context>
    <name>stepscope::DisplaySection</name>
    <message>
        <source>Display</source>
        <translation>显示器</translation>
    </message>
    <message>
        <source>Hz</source>
        <translation>Hz</translation>
    </message>
    <message>
        <source>How frames reach the modelled display. Without a model, frames only begin on its refreshes.</source>
        <translation>帧如何到达模型中的显示器。不用模型时，帧只是在它刷新时开始。</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>不用模型</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Refresh rate</source>
        <translation>刷新率</translation>
    </message>
    <message>
        <source>The rate of a modelled display, or with variable refresh its highest. 0 is off.</source>
        <translation>模型中显示器的刷新率；可变刷新率时为其最高值。0 表示关闭。</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>The most frames that may have begun and not yet be shown.</source>
        <translation>已开始但尚未显示的帧最多可以有多少。</translation>
    </message>
    <message>
        <source>GPU load</source>
        <translation>GPU 负载</translation>
    </message>
    <message>
        <source>The time that a modelled GPU takes for each frame.</source>
        <translation>模型中的 GPU 处理每帧所用的时间。</translation>
    </message>
    <message>
        <source>Low latency</source>
        <translation>低延迟</translation>
    </message>
    <message>
        <source>Starts each frame as late as is safe, so that it does not wait behind vsync or the GPU.</source>
        <translation>在安全的前提下让每帧尽量晚开始，使它不必等待垂直同步或 GPU。</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>modelled</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Sync mode</source>
        <translation>同步模式</translation>
    </message>
</context>
<context>
    <name>stepscope::DisplaySweepView</name>
    <message>
        <source>Caps and sync modes</source>
        <translation>帧率上限与同步模式</translation>
    </message>
    <message>
        <source>What the figures rest on</source>
        <translation>这些数字的依据</translation>
    </message>
</context>
<context>
    <name>stepscope::DistributionPage</name>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>The share of the frames at each frame time.</source>
        <translation>各个帧时间的帧所占的比例。</translation>
    </message>
    <message>
        <source>Percentiles</source>
        <translation>百分位数</translation>
    </message>
    <message>
        <source>The time that each share of the frames stays within. The slow end is stretched.</source>
        <translation>各个比例的帧不超过的时间。慢的一端被拉伸显示。</translation>
    </message>
    <message>
        <source>Steps a frame</source>
        <translation>每帧步数</translation>
    </message>
    <message>
        <source>The share of the frames that ran each number of FixedUpdates.</source>
        <translation>运行各种 FixedUpdate 次数的帧所占的比例。</translation>
    </message>
    <message>
        <source>Lows</source>
        <translation>Low 帧</translation>
    </message>
    <message>
        <source>Chosen lows</source>
        <translation>所选的 Low 帧</translation>
    </message>
    <message>
        <source>All definitions</source>
        <translation>全部定义</translation>
    </message>
    <message>
        <source>Sets every tool&apos;s lows side by side.</source>
        <translation>并排列出各个工具的 Low 帧。</translation>
    </message>
    <message>
        <source>Presented</source>
        <translation>呈现</translation>
    </message>
    <message>
        <source>Displayed</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>As defined by</source>
        <translation>定义来源</translation>
    </message>
    <message>
        <source>1 % low</source>
        <translation>1% Low</translation>
    </message>
    <message>
        <source>0.1 % low</source>
        <translation>0.1% Low</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>定义</translation>
    </message>
</context>
<context>
    <name>stepscope::DocumentBar</name>
    <message>
        <source>Stream</source>
        <translation>流</translation>
    </message>
    <message>
        <source>This capture holds several processes or swap chains.</source>
        <translation>此捕获包含多个进程或交换链。</translation>
    </message>
    <message>
        <source>Open captures</source>
        <translation>已打开的捕获</translation>
    </message>
    <message>
        <source>%1: %2 frames</source>
        <translation>%1：%2 帧</translation>
    </message>
</context>
<context>
    <name>stepscope::DocumentOpener</name>
    <message>
        <source>Opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>Linked game</source>
        <translation>已连接的游戏</translation>
    </message>
    <message>
        <source>Built-in loop</source>
        <translation>内置循环</translation>
    </message>
    <message>
        <source>Copy of %1</source>
        <translation>%1 的副本</translation>
    </message>
    <message>
        <source>%1 builds</source>
        <translation>%1 个构建</translation>
    </message>
</context>
<context>
    <name>stepscope::Driver</name>
    <message>
        <source>A callback threw an unknown exception</source>
        <translation>回调抛出了未知异常</translation>
    </message>
</context>
<context>
    <name>stepscope::ExactReplayView</name>
    <message>
        <source>Where each runner ends</source>
        <translation>各方块的终点</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>This recording&apos;s clicks, played again at five frame rates. What moves in FixedUpdate ends in the same place every time, so a replay needs only the inputs. What moves in Update does not.</source>
        <translation>以五种帧率重放此录制中的点击。在 FixedUpdate 中移动的物体每次都停在同一位置，因此回放只需要输入。在 Update 中移动的物体则不然。</translation>
    </message>
    <message>
        <source>This is for recordings of the built-in scene, which hold its inputs and state hashes.</source>
        <translation>此功能适用于内置场景的录制，其中包含输入和状态哈希。</translation>
    </message>
    <message>
        <source>Where each runner ends, px</source>
        <translation>各方块的终点（px）</translation>
    </message>
    <message>
        <source>Frame rate of the replay, FPS</source>
        <translation>回放帧率（FPS）</translation>
    </message>
    <message>
        <source>moved in FixedUpdate</source>
        <translation>在 FixedUpdate 中移动</translation>
    </message>
    <message>
        <source>moved in Update</source>
        <translation>在 Update 中移动</translation>
    </message>
    <message>
        <source>%1 FPS</source>
        <translation>%1 FPS</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 px</translation>
    </message>
    <message>
        <source>Replayed at</source>
        <translation>回放帧率</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>By FixedUpdate</source>
        <translation>由 FixedUpdate</translation>
    </message>
    <message>
        <source>By Update</source>
        <translation>由 Update</translation>
    </message>
    <message>
        <source>State hashes</source>
        <translation>状态哈希</translation>
    </message>
</context>
<context>
    <name>stepscope::Exporter</name>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Save the whole capture as a trace, with its series, zones, markers and notes.</source>
        <translation>将整个捕获保存为跟踪文件，包括其序列、区段、标记和备注。</translation>
    </message>
    <message>
        <source>Export the selected frames, or all of them, as CSV.</source>
        <translation>将选中的帧或全部帧导出为 CSV。</translation>
    </message>
    <message>
        <source>Export &amp;All Frames as CSV…</source>
        <translation>将全部帧导出为 CSV(&amp;A)…</translation>
    </message>
    <message>
        <source>Export H&amp;itches as CSV…</source>
        <translation>将卡顿导出为 CSV(&amp;I)…</translation>
    </message>
    <message>
        <source>Export &amp;Zones as CSV…</source>
        <translation>将区段导出为 CSV(&amp;Z)…</translation>
    </message>
    <message>
        <source>Export Hitches</source>
        <translation>导出卡顿</translation>
    </message>
    <message>
        <source>hitches</source>
        <translation>卡顿</translation>
    </message>
    <message>
        <source>Export Zones</source>
        <translation>导出区段</translation>
    </message>
    <message>
        <source>zones</source>
        <translation>区段</translation>
    </message>
    <message>
        <source>Export &amp;HTML Report…</source>
        <translation>导出 HTML 报告(&amp;H)…</translation>
    </message>
    <message>
        <source>Export S&amp;tatistics…</source>
        <translation>导出统计(&amp;T)…</translation>
    </message>
    <message>
        <source>Export Page as &amp;PNG…</source>
        <translation>将页面导出为 PNG(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Export Selection as CSV…</source>
        <translation>将选区导出为 CSV(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>导出 CSV(&amp;E)…</translation>
    </message>
    <message>
        <source>Export Selection</source>
        <translation>导出选区</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>导出 CSV</translation>
    </message>
    <message>
        <source>Nothing was written: %1 is a capture that is open. Choose another name.</source>
        <translation>未写入任何内容：%1 是已打开的捕获。请另选一个名称。</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>正在写入 %1</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>Save the Capture</source>
        <translation>保存捕获</translation>
    </message>
    <message>
        <source>saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>Trace, which keeps everything (*.trace.json.gz)</source>
        <translation>跟踪文件，保留全部内容 (*.trace.json.gz)</translation>
    </message>
    <message>
        <source>Trace, not compressed (*.json)</source>
        <translation>跟踪文件，不压缩 (*.json)</translation>
    </message>
    <message>
        <source>CSV, without zones or notes (*.csv)</source>
        <translation>CSV，不含区段和备注 (*.csv)</translation>
    </message>
    <message>
        <source>Export Frames</source>
        <translation>导出帧</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Trace (*.trace.json.gz)</source>
        <translation>跟踪文件 (*.trace.json.gz)</translation>
    </message>
    <message>
        <source>Nothing was written: no frame ends in the selection.</source>
        <translation>未写入任何内容：没有帧在选区内结束。</translation>
    </message>
    <message>
        <source>There is nothing to write: no frame ends in the selection.</source>
        <translation>没有可写入的内容：没有帧在选区内结束。</translation>
    </message>
    <message>
        <source>report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Export Statistics</source>
        <translation>导出统计</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Export HTML Report</source>
        <translation>导出 HTML 报告</translation>
    </message>
    <message>
        <source>HTML (*.html)</source>
        <translation>HTML (*.html)</translation>
    </message>
    <message>
        <source>Export Charts</source>
        <translation>导出图表</translation>
    </message>
    <message>
        <source>charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>PNG (*.png)</source>
        <translation>PNG (*.png)</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>未保存的内容</translation>
    </message>
    <message>
        <source>%1 has frames that are not saved anywhere.</source>
        <translation>%1 有尚未保存的帧。</translation>
    </message>
    <message>
        <source>%1 has notes that are not saved.</source>
        <translation>%1 有尚未保存的备注。</translation>
    </message>
</context>
<context>
    <name>stepscope::Finder</name>
    <message>
        <source>note at %1</source>
        <translation>位于 %1 的备注</translation>
    </message>
    <message>
        <source>zone</source>
        <translation>区段</translation>
    </message>
    <message>
        <source>marker at %1</source>
        <translation>位于 %1 的标记</translation>
    </message>
    <message>
        <source>There are no more markers with that text.</source>
        <translation>没有更多包含该文本的标记。</translation>
    </message>
    <message>
        <source>There are no more calls of that zone.</source>
        <translation>该区段没有更多调用。</translation>
    </message>
</context>
<context>
    <name>stepscope::FindingCard</name>
    <message>
        <source>Show this on the timeline.</source>
        <translation>在时间轴上显示。</translation>
    </message>
    <message>
        <source>Try: %1</source>
        <translation>建议：%1</translation>
    </message>
</context>
<context>
    <name>stepscope::FindingsPanel</name>
    <message>
        <source>Findings</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>The usual frame</source>
        <translation>通常的一帧</translation>
    </message>
    <message>
        <source>Why there are no findings</source>
        <translation>没有发现的原因</translation>
    </message>
    <message>
        <source>No fault was found.</source>
        <translation>未发现问题。</translation>
    </message>
</context>
<context>
    <name>stepscope::FlameGraph</name>
    <message>
        <source>Flame graph</source>
        <translation>火焰图</translation>
    </message>
    <message>
        <source>A click or the arrow keys zoom, and Escape shows all. A double click or Enter shows the source.</source>
        <translation>单击或方向键可缩放，Escape 显示全部。双击或 Enter 显示源码。</translation>
    </message>
    <message>
        <source>%1 a frame, of which %2 in itself</source>
        <translation>每帧 %1，其中自身 %2</translation>
    </message>
    <message>
        <source>%1 in a usual frame</source>
        <translation>通常的帧中为 %1</translation>
    </message>
</context>
<context>
    <name>stepscope::FollowedInput</name>
    <message>
        <source>Waiting for %1 to appear.</source>
        <translation>正在等待 %1 出现。</translation>
    </message>
    <message>
        <source>The input has ended.</source>
        <translation>输入已结束。</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>Reading frames from standard input as they come.</source>
        <translation>正在实时读取标准输入中的帧。</translation>
    </message>
    <message>
        <source>Following %1 as it grows.</source>
        <translation>正在跟随不断增长的 %1。</translation>
    </message>
    <message>
        <source>No frames so far. %1</source>
        <translation>目前还没有帧。%1</translation>
    </message>
    <message>
        <source>Waiting for %1: the program that writes it lets no one else read it yet.</source>
        <translation>正在等待 %1：写入它的程序暂不允许其他程序读取。</translation>
    </message>
</context>
<context>
    <name>stepscope::FramePanel</name>
    <message>
        <source>The frame beside a usual one</source>
        <translation>此帧与正常帧的对比</translation>
    </message>
    <message>
        <source>Explanation of the frame</source>
        <translation>此帧的说明</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部分</translation>
    </message>
    <message>
        <source>This frame</source>
        <translation>此帧</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>通常</translation>
    </message>
    <message>
        <source>Click a frame on the timeline to see it beside a usual one.</source>
        <translation>在时间轴上点击一帧，即可将它与正常帧对比。</translation>
    </message>
    <message>
        <source>deltaTime</source>
        <translation>deltaTime</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1
Self time: %2. Double-click to show it as a track.</source>
        <translation>%1
自身时间：%2。双击可将其显示为轨道。</translation>
    </message>
    <message>
        <source>%1
Double-click to show it as a track.</source>
        <translation>%1
双击可将其显示为轨道。</translation>
    </message>
    <message>
        <source>%1, waiting</source>
        <translation>%1，等待</translation>
    </message>
    <message>
        <source>%1, on %2. The Profile page has its callers and its source.</source>
        <translation>%1，位于 %2。“性能分析”页有它的调用方和源码。</translation>
    </message>
</context>
<context>
    <name>stepscope::FunctionList</name>
    <message>
        <source>Functions</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Callers</source>
        <translation>调用方</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Self ms</source>
        <translation>自身 ms</translation>
    </message>
    <message>
        <source>Usual ms</source>
        <translation>通常 ms</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>Total ms</source>
        <translation>总计 ms</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Called from</source>
        <translation>调用方</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
</context>
<context>
    <name>stepscope::GameConnection</name>
    <message>
        <source>The game was disconnected: %1.</source>
        <translation>已断开与游戏的连接：%1。</translation>
    </message>
    <message>
        <source>A game was turned away: one link takes at most 1,000 processes.</source>
        <translation>拒绝了一个游戏：一个连接最多接受 1,000 个进程。</translation>
    </message>
</context>
<context>
    <name>stepscope::GameProcess</name>
    <message>
        <source>The game crashed or was killed (%1).</source>
        <translation>游戏已崩溃或被终止（%1）。</translation>
    </message>
    <message>
        <source>The game has quit.</source>
        <translation>游戏已退出。</translation>
    </message>
    <message>
        <source>The game ended with exit status %1.</source>
        <translation>游戏已结束，退出状态为 %1。</translation>
    </message>
</context>
<context>
    <name>stepscope::GroupList</name>
    <message>
        <source>Groups</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Each ticked capture, or its selection, counts as one run of its group.</source>
        <translation>每个勾选的捕获（或其选区）计为所在组的一次运行。</translation>
    </message>
    <message>
        <source>A: the baseline</source>
        <translation>A：基准</translation>
    </message>
    <message>
        <source>B: the change</source>
        <translation>B：改动</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Moves the selected captures to the other group.</source>
        <translation>将选中的捕获移到另一组。</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>交换</translation>
    </message>
    <message>
        <source>Makes the other group the baseline.</source>
        <translation>将另一组设为基准。</translation>
    </message>
    <message>
        <source>Show as a Trend</source>
        <translation>显示为趋势</translation>
    </message>
    <message>
        <source>Takes each file for a build, in the order in which they were opened.</source>
        <translation>按打开的顺序，把每个文件当作一个构建。</translation>
    </message>
</context>
<context>
    <name>stepscope::HitchList</name>
    <message>
        <source>Hitches</source>
        <translation>卡顿</translation>
    </message>
    <message>
        <source>Number of hitches</source>
        <translation>卡顿次数</translation>
    </message>
    <message>
        <source>A hitch is at least 1.5 times as long as the frames around it, and 4 ms longer.</source>
        <translation>卡顿是指耗时至少为前后各帧的 1.5 倍、且多出 4 ms 的帧。</translation>
    </message>
    <message>
        <source>This log is sampled, so most hitches fall between its rows. Record every frame to list them.</source>
        <translation>这是采样日志，多数卡顿落在各行之间。请逐帧录制以列出它们。</translation>
    </message>
    <message>
        <source>%1: no hitches. %2</source>
        <translation>%1：没有卡顿。%2</translation>
    </message>
    <message>
        <source>%1: %2, the longest first.</source>
        <translation>%1：%2，按时长降序排列。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>At</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>%1: %2, those of play first.</source>
        <translation>%1：%2，游玩阶段的排在前面。</translation>
    </message>
</context>
<context>
    <name>stepscope::HitchStepper</name>
    <message>
        <source>The selection has no hitches.</source>
        <translation>选区内没有卡顿。</translation>
    </message>
    <message>
        <source>This capture has no hitches.</source>
        <translation>此捕获没有卡顿。</translation>
    </message>
</context>
<context>
    <name>stepscope::Listener</name>
    <message>
        <source>A game with the wrong token was turned away. The token is new each time that Stepscope listens.</source>
        <translation>拒绝了一个令牌错误的游戏。Stepscope 每次监听都会生成新的令牌。</translation>
    </message>
    <message>
        <source>The game speaks version %1 of the link, and this Stepscope speaks version %2.</source>
        <translation>游戏使用的连接协议是版本 %1，而此 Stepscope 使用版本 %2。</translation>
    </message>
</context>
<context>
    <name>stepscope::LiveSource</name>
    <message>
        <source>Recording has stopped: %1</source>
        <translation>录制已停止：%1</translation>
    </message>
    <message>
        <source>A game needs Stepscope&apos;s link, or the hook.</source>
        <translation>游戏需要 Stepscope 的连接库，或使用钩子。</translation>
    </message>
    <message>
        <source>the game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Linked to %1. The controls act on the game, and show the values that it confirms.</source>
        <translation>已连接到 %1。控件作用于该游戏，并显示游戏确认的值。</translation>
    </message>
    <message>
        <source>Stepscope has ended the game.</source>
        <translation>Stepscope 已结束该游戏。</translation>
    </message>
    <message>
        <source>Waiting for a game. Give it the link address, as STEPSCOPE_LINK or in its own code.</source>
        <translation>正在等待游戏。请通过 STEPSCOPE_LINK 或在游戏代码中向它提供连接地址。</translation>
    </message>
    <message>
        <source>The game is running, but has not connected. %1</source>
        <translation>游戏正在运行，但尚未连接。%1</translation>
    </message>
    <message>
        <source>The game is running. Waiting for it to connect.</source>
        <translation>游戏正在运行。正在等待它连接。</translation>
    </message>
    <message>
        <source>%1 It never connected. %2</source>
        <translation>%1它从未连接。%2</translation>
    </message>
    <message>
        <source>The program has quit. It never connected, and no game that it may have launched has yet. %1</source>
        <translation>程序已退出。它从未连接，它可能启动的游戏也尚未连接。%1</translation>
    </message>
    <message>
        <source>%1 is running, but its link has closed.</source>
        <translation>%1 正在运行，但其连接已关闭。</translation>
    </message>
    <message>
        <source>The link to %1 broke off: it may have crashed.</source>
        <translation>与 %1 的连接意外中断，它可能已崩溃。</translation>
    </message>
    <message>
        <source>%1 has closed the link.</source>
        <translation>%1 已关闭连接。</translation>
    </message>
    <message>
        <source>A game needs Stepscope&apos;s link, or PresentMon.</source>
        <translation>游戏需要 Stepscope 的连接库，或使用 PresentMon。</translation>
    </message>
</context>
<context>
    <name>stepscope::MainWindow</name>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Close Capture</source>
        <translation>关闭捕获(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Timeline</source>
        <translation>时间轴(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Current Track</source>
        <translation>当前轨道(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation>循环(&amp;L)</translation>
    </message>
    <message>
        <source>Tune the &amp;Built-in Loop</source>
        <translation>调节内置循环(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Play Bac&amp;k in the Scene</source>
        <translation>在场景中回放(&amp;K)</translation>
    </message>
    <message>
        <source>Move a scene as these frames would, to see their stutter.</source>
        <translation>按这些帧的节奏移动场景，以观察其卡顿。</translation>
    </message>
    <message>
        <source>&amp;Next Capture</source>
        <translation>下一个捕获(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Capture</source>
        <translation>上一个捕获(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>Stepscope</source>
        <translation>Stepscope</translation>
    </message>
    <message>
        <source>%1 - Stepscope</source>
        <translation>%1 - Stepscope</translation>
    </message>
    <message>
        <source>%1: the settings could not be saved</source>
        <translation>%1：无法保存设置</translation>
    </message>
</context>
<context>
    <name>stepscope::MarkerRow</name>
    <message>
        <source>Markers and notes</source>
        <translation>标记和备注</translation>
    </message>
</context>
<context>
    <name>stepscope::Opener</name>
    <message>
        <source>&amp;Open a Capture…</source>
        <translation>打开捕获(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a file from PresentMon, MangoHud, CapFrameX, an engine&apos;s profiler or another tool.</source>
        <translation>打开 PresentMon、MangoHud、CapFrameX、引擎性能分析器或其他工具生成的文件。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Reopen &amp;Last Session</source>
        <translation>重新打开上次会话(&amp;L)</translation>
    </message>
    <message>
        <source>Open the files that were open last time, with their views and tracks.</source>
        <translation>打开上次打开的文件，并恢复其视图和轨道。</translation>
    </message>
    <message>
        <source>Open the &amp;Demo Capture</source>
        <translation>打开演示捕获(&amp;D)</translation>
    </message>
    <message>
        <source>A game that stutters, with a cause to find.</source>
        <translation>一个会卡顿的游戏，原因等你来找。</translation>
    </message>
    <message>
        <source>&amp;Follow a Growing File…</source>
        <translation>跟随增长中的文件(&amp;F)…</translation>
    </message>
    <message>
        <source>Follow a File</source>
        <translation>跟随文件</translation>
    </message>
    <message>
        <source>Start a &amp;Game…</source>
        <translation>启动游戏(&amp;G)…</translation>
    </message>
    <message>
        <source>Start a game, and measure it while it runs.</source>
        <translation>启动一个游戏，并在其运行时进行测量。</translation>
    </message>
    <message>
        <source>Start Game</source>
        <translation>启动游戏</translation>
    </message>
    <message>
        <source>Connect a Game or &amp;Web Page</source>
        <translation>连接游戏或网页(&amp;W)</translation>
    </message>
    <message>
        <source>Wait for a game in an editor, or a page in a browser, to connect.</source>
        <translation>等待编辑器中的游戏或浏览器中的网页连接。</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>&amp;Keep a Copy to Compare With</source>
        <translation>保留副本以供对比(&amp;K)</translation>
    </message>
    <message>
        <source>Open Captures</source>
        <translation>打开捕获</translation>
    </message>
    <message>
        <source>Opening the demo capture</source>
        <translation>正在打开演示捕获</translation>
    </message>
    <message>
        <source>Demo capture</source>
        <translation>演示捕获</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Open a Folder of &amp;Builds…</source>
        <translation>打开构建文件夹(&amp;B)…</translation>
    </message>
    <message>
        <source>Open a Folder of Builds</source>
        <translation>打开构建文件夹</translation>
    </message>
    <message>
        <source>&amp;Measure a Running Game…</source>
        <translation>测量正在运行的游戏(&amp;M)…</translation>
    </message>
    <message>
        <source>Choose one of the programs that are presenting frames now, and measure it through PresentMon.</source>
        <translation>从正在呈现画面的程序中选择一个，并通过 PresentMon 测量它。</translation>
    </message>
    <message>
        <source>Choose &amp;PresentMon…</source>
        <translation>选择 PresentMon(&amp;P)…</translation>
    </message>
    <message>
        <source>PresentMon Is Needed</source>
        <translation>需要 PresentMon</translation>
    </message>
    <message>
        <source>Stepscope measures an unchanged game through Intel&apos;s PresentMon, and has found no copy of it. &lt;a href=&quot;%1&quot;&gt;Download its console program&lt;/a&gt;, which has a name such as PresentMon-2.3.1-x64.exe, and then choose that file.</source>
        <translation>Stepscope 通过 Intel 的 PresentMon 测量未修改的游戏，但没有找到它。请&lt;a href=&quot;%1&quot;&gt;下载它的控制台程序&lt;/a&gt;（文件名形如 PresentMon-2.3.1-x64.exe），然后选择该文件。</translation>
    </message>
    <message>
        <source>&amp;Choose the File…</source>
        <translation>选择文件(&amp;C)…</translation>
    </message>
    <message>
        <source>Choose PresentMon&apos;s Console Program</source>
        <translation>选择 PresentMon 的控制台程序</translation>
    </message>
</context>
<context>
    <name>stepscope::OverviewStrip</name>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>The longest frames of the whole capture. The box is the part that the tracks show: drag it.</source>
        <translation>整个捕获中最长的帧。方框是轨道当前显示的部分，可以拖动。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>stepscope::PresentedGame</name>
    <message>
        <source>PresentMon&apos;s output cannot be read: %1</source>
        <translation>无法读取 PresentMon 的输出：%1</translation>
    </message>
    <message>
        <source>The recording has reached its limit.</source>
        <translation>录制已达到设定的上限。</translation>
    </message>
    <message>
        <source>The game had stopped presenting when the time was up.</source>
        <translation>时间到时，游戏已停止呈现画面。</translation>
    </message>
    <message>
        <source>The game has quit.</source>
        <translation>游戏已退出。</translation>
    </message>
    <message>
        <source>PresentMon is measuring the game. Its frames come a second or two late.</source>
        <translation>PresentMon 正在测量游戏。帧数据会晚一两秒到达。</translation>
    </message>
    <message>
        <source>Waiting for PresentMon to see a frame of %1.</source>
        <translation>正在等待 PresentMon 看到 %1 的帧。</translation>
    </message>
    <message>
        <source>The game is running, but PresentMon has seen no frame of it.</source>
        <translation>游戏正在运行，但 PresentMon 还没有看到它的任何一帧。</translation>
    </message>
    <message>
        <source>The game is running. Waiting for its first frame.</source>
        <translation>游戏正在运行，正在等待它的第一帧。</translation>
    </message>
    <message>
        <source>Stepscope has ended the game.</source>
        <translation>Stepscope 已结束该游戏。</translation>
    </message>
    <message>
        <source>The recording has ended.</source>
        <translation>录制已结束。</translation>
    </message>
    <message>
        <source>%1 PresentMon saw no frame of it. If Steam or another store starts the game, start it there, and measure it while it runs.</source>
        <translation>%1PresentMon 没有看到它的任何一帧。如果游戏由 Steam 等商店启动，请在商店中启动它，再在它运行时测量。</translation>
    </message>
</context>
<context>
    <name>stepscope::ProfileEditor</name>
    <message>
        <source>The game&apos;s engine</source>
        <translation>游戏的引擎</translation>
    </message>
    <message>
        <source>Its loop is run over these frame times, to work out its FixedUpdate calls.</source>
        <translation>用该引擎的循环运行这些帧时间，以算出 FixedUpdate 的调用。</translation>
    </message>
    <message>
        <source>Hz</source>
        <translation>Hz</translation>
    </message>
    <message>
        <source>FPS</source>
        <translation>FPS</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>It interpolates</source>
        <translation>使用插值</translation>
    </message>
    <message>
        <source>Type 0 to take it from the capture.</source>
        <translation>输入 0 则取自捕获。</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Fixed step</source>
        <translation>固定步长</translation>
    </message>
    <message>
        <source>How often FixedUpdate runs in the game. %1</source>
        <translation>游戏中 FixedUpdate 的运行频率。%1</translation>
    </message>
    <message>
        <source>Frame cap</source>
        <translation>帧率上限</translation>
    </message>
    <message>
        <source>The frame rate that the game tries to hold. %1</source>
        <translation>游戏试图维持的帧率。%1</translation>
    </message>
    <message>
        <source>Cost of a step</source>
        <translation>每步开销</translation>
    </message>
    <message>
        <source>How long one FixedUpdate takes in the game. %1</source>
        <translation>游戏中一次 FixedUpdate 的耗时。%1</translation>
    </message>
    <message>
        <source>The game interpolates</source>
        <translation>游戏使用插值</translation>
    </message>
    <message>
        <source>It draws between its last two steps, so an uneven number of steps does no harm. Unity&apos;s Rigidbody.interpolation.</source>
        <translation>它在最近两步之间绘制，因此步数不均匀也无妨。相当于 Unity 的 Rigidbody.interpolation。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>How the game&apos;s frames reach the display.</source>
        <translation>游戏的帧如何到达显示器。</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>显示器</translation>
    </message>
    <message>
        <source>The display&apos;s refresh rate, or with variable refresh its highest. %1</source>
        <translation>显示器的刷新率；可变刷新率时为其最高值。%1</translation>
    </message>
</context>
<context>
    <name>stepscope::ProfilePage</name>
    <message>
        <source>What to profile</source>
        <translation>分析内容</translation>
    </message>
    <message>
        <source>The frame&apos;s time follows its thread, asleep too, into the threads that it waited for. Processor time counts every running thread.</source>
        <translation>帧时间跟随帧的线程（包括休眠），直到它所等待的线程。处理器时间统计所有运行中的线程。</translation>
    </message>
    <message>
        <source>Frames to profile</source>
        <translation>要分析的帧</translation>
    </message>
    <message>
        <source>The selection, or slow frames beside the usual ones around them.</source>
        <translation>选区，或慢帧与其周围通常的帧的对比。</translation>
    </message>
    <message>
        <source>Details of the profile</source>
        <translation>性能分析详情</translation>
    </message>
    <message>
        <source>Search the profile</source>
        <translation>搜索性能分析</translation>
    </message>
    <message>
        <source>Marks the functions and zones whose names have this text, and lists only those.</source>
        <translation>标出名称含有此文本的函数和区段，并只列出它们。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Bottom-Up</source>
        <translation>自底向上</translation>
    </message>
    <message>
        <source>Zone Figures</source>
        <translation>区段指标</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>The frame&apos;s time</source>
        <translation>帧时间</translation>
    </message>
    <message>
        <source>Processor time of all threads</source>
        <translation>所有线程的处理器时间</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>区段</translation>
    </message>
    <message>
        <source>Every frame in the selection</source>
        <translation>选区中的每一帧</translation>
    </message>
    <message>
        <source>The picked frame, beside usual ones</source>
        <translation>所选的帧，与通常的帧对比</translation>
    </message>
    <message>
        <source>Hitches: %1</source>
        <translation>卡顿：%1</translation>
    </message>
    <message>
        <source>Every frame</source>
        <translation>每一帧</translation>
    </message>
    <message>
        <source>This capture has no zones and no stack samples. A linked game marks zones with STEPSCOPE_ZONE, and --stacks records samples.</source>
        <translation>此捕获没有区段，也没有调用栈采样。已连接的游戏用 STEPSCOPE_ZONE 标记区段，--stacks 可记录采样。</translation>
    </message>
    <message>
        <source>The average of %1.</source>
        <translation>%1的平均值。</translation>
    </message>
    <message>
        <source>%1: the average of %2.</source>
        <translation>%1：%2的平均值。</translation>
    </message>
    <message>
        <source>%1, beside %2 usual ones. Orange has grown, and blue has shrunk.</source>
        <translation>%1，与 %2 个通常的帧对比。橙色表示增加，蓝色表示减少。</translation>
    </message>
    <message>
        <source>One frame</source>
        <translation>一帧</translation>
    </message>
    <message>
        <source>The average of %1</source>
        <translation>%1的平均值</translation>
    </message>
    <message>
        <source>Click a frame on the timeline first, or press H there for the next hitch.</source>
        <translation>请先在时间轴上单击一帧，或在那里按 H 跳到下一个卡顿。</translation>
    </message>
    <message>
        <source>These frames have kept only their zones&apos; totals.</source>
        <translation>这些帧只保留了区段的总计。</translation>
    </message>
    <message>
        <source>These frames have no samples.</source>
        <translation>这些帧没有采样。</translation>
    </message>
    <message>
        <source>Click to zoom, and double-click for the source.</source>
        <translation>单击可缩放，双击可查看源码。</translation>
    </message>
</context>
<context>
    <name>stepscope::RatePicker</name>
    <message>
        <source>%1 slider</source>
        <translation>%1滑块</translation>
    </message>
    <message>
        <source>From 1 to 1000 %1. Type any other rate above.</source>
        <translation>范围为 1 到 1000 %1。其他值请在上方输入。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Uncapped</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>不限</translation>
    </message>
</context>
<context>
    <name>stepscope::RecommendationCard</name>
    <message>
        <source>Recommendation</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>Reason for the recommendation</source>
        <translation>推荐理由</translation>
    </message>
    <message>
        <source>No recommendation yet.</source>
        <translation>暂无推荐。</translation>
    </message>
</context>
<context>
    <name>stepscope::RunningGameDialog</name>
    <message>
        <source>These programs are presenting frames now. A game that is minimised or paused may present none.</source>
        <translation>以下程序正在呈现画面。最小化或暂停的游戏可能不会呈现画面。</translation>
    </message>
    <message>
        <source>Measure a Running Game</source>
        <translation>测量正在运行的游戏</translation>
    </message>
    <message>
        <source>Programs that are presenting</source>
        <translation>正在呈现画面的程序</translation>
    </message>
    <message>
        <source>&amp;Measure</source>
        <translation>测量(&amp;M)</translation>
    </message>
    <message>
        <source>%1 (process %2)</source>
        <translation>%1（进程 %2）</translation>
    </message>
</context>
<context>
    <name>stepscope::ScenePanel</name>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Three runners at one speed: moved in Update, in FixedUpdate, and in FixedUpdate with interpolation. A click or the space bar pushes the bodies. With the QTimer driver, the scene shows the newest state of the loop, and is not tied to the display.</source>
        <translation>三个方块速度相同，分别在 Update 中移动、在 FixedUpdate 中移动，以及在 FixedUpdate 中移动并插值。点击或按空格键可推动刚体。使用 QTimer 驱动时，场景显示循环的最新状态，不与显示器同步。</translation>
    </message>
    <message>
        <source>Stop Playing</source>
        <translation>停止播放</translation>
    </message>
    <message>
        <source>What the scene shows</source>
        <translation>场景显示的内容</translation>
    </message>
    <message>
        <source>the frames as they were recorded</source>
        <translation>录制时的原始帧</translation>
    </message>
    <message>
        <source>the frames with a 50 Hz step</source>
        <translation>使用 50 Hz 步长的帧</translation>
    </message>
    <message>
        <source>Playing %1: %2 s</source>
        <translation>正在播放%1：%2 s</translation>
    </message>
    <message>
        <source>The frameSwapped driver needs OpenGL, and %1. The loop runs on the QTimer driver.</source>
        <translation>frameSwapped 驱动需要 OpenGL，但%1。循环改由 QTimer 驱动。</translation>
    </message>
</context>
<context>
    <name>stepscope::SearchPopup</name>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配项。</translation>
    </message>
    <message>
        <source>Only the first %1 are listed. Type more of the name.</source>
        <translation>仅列出前 %1 项。请输入更完整的名称。</translation>
    </message>
</context>
<context>
    <name>stepscope::Section</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>stepscope::SegmentStrip</name>
    <message>
        <source>Segments</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>%1: %2 FPS on average
%3
Click to select it.</source>
        <translation>%1：平均 %2 FPS
%3
单击以选中。</translation>
    </message>
</context>
<context>
    <name>stepscope::Session</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>stepscope::SettingEditors</name>
    <message>
        <source>FPS</source>
        <translation>FPS</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Hz</source>
        <translation>Hz</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>Naive</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Uncapped</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>The game time that one FixedUpdate simulates. Unity&apos;s Time.fixedDeltaTime.</source>
        <translation>一次 FixedUpdate 模拟的游戏时间。相当于 Unity 的 Time.fixedDeltaTime。</translation>
    </message>
    <message>
        <source>Target FPS</source>
        <translation>目标帧率</translation>
    </message>
    <message>
        <source>The frame rate to hold. Fractions such as 59.94 work, and 0 is uncapped. Unity&apos;s Application.targetFrameRate.</source>
        <translation>要维持的帧率。可以是 59.94 这样的小数，0 表示不限。相当于 Unity 的 Application.targetFrameRate。</translation>
    </message>
    <message>
        <source>fixedTime</source>
        <translation>fixedTime</translation>
    </message>
    <message>
        <source>fixedTime in ms</source>
        <translation>fixedTime（ms）</translation>
    </message>
    <message>
        <source>fixedTime in Hz</source>
        <translation>fixedTime（Hz）</translation>
    </message>
    <message>
        <source>Max delta</source>
        <translation>最大增量时间</translation>
    </message>
    <message>
        <source>The most real time that one frame passes on to the game. The rest is dropped. 0 is off. Unity&apos;s Time.maximumDeltaTime.</source>
        <translation>一帧最多传给游戏的真实时间，其余的被丢弃。0 表示关闭。相当于 Unity 的 Time.maximumDeltaTime。</translation>
    </message>
    <message>
        <source>Max steps</source>
        <translation>最大步数</translation>
    </message>
    <message>
        <source>The most FixedUpdates in one frame. The rest are dropped. 0 is off. Unity has only max delta.</source>
        <translation>一帧中 FixedUpdate 的最多次数，其余的被丢弃。0 表示关闭。Unity 只有最大增量时间。</translation>
    </message>
    <message>
        <source>Time scale</source>
        <translation>时间缩放</translation>
    </message>
    <message>
        <source>Game time over real time. Unity&apos;s Time.timeScale.</source>
        <translation>游戏时间与真实时间之比。相当于 Unity 的 Time.timeScale。</translation>
    </message>
    <message>
        <source>Steady stepping</source>
        <translation>稳定步进</translation>
    </message>
    <message>
        <source>When the frame rate is close to a whole multiple of the step&apos;s rate, this keeps the number of FixedUpdate calls even, in place of 0, 2, 0, 2. Unity has nothing like it.</source>
        <translation>当帧率接近步频的整数倍时，使 FixedUpdate 的调用次数保持均匀，而不是 0、2、0、2。Unity 没有类似功能。</translation>
    </message>
    <message>
        <source>Limiter</source>
        <translation>限帧器</translation>
    </message>
    <message>
        <source>Exact keeps absolute deadlines. Naive fires once a period has passed since the last frame, and misses its target.</source>
        <translation>“精确”使用绝对截止时间。“简单”在距上一帧满一个周期后才触发，因而达不到目标。</translation>
    </message>
    <message>
        <source>Never spin</source>
        <translation>从不自旋</translation>
    </message>
    <message>
        <source>Only sleep between frames: the same mean rate and less power, with looser intervals.</source>
        <translation>两帧之间只休眠：平均帧率相同且更省电，但间隔不那么精确。</translation>
    </message>
</context>
<context>
    <name>stepscope::SidePanels</name>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Hitches</source>
        <translation>卡顿</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
</context>
<context>
    <name>stepscope::SourceBanner</name>
    <message>
        <source>About this capture</source>
        <translation>关于此捕获</translation>
    </message>
    <message>
        <source>Link address</source>
        <translation>连接地址</translation>
    </message>
    <message>
        <source>The port and the token. Only programs on this computer can connect.</source>
        <translation>端口和令牌。只有本机上的程序才能连接。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy the address.</source>
        <translation>复制地址。</translation>
    </message>
    <message>
        <source>Copy for a Web Page</source>
        <translation>为网页复制</translation>
    </message>
    <message>
        <source>Copy the text to add to the URL of a page that loads stepscope.js.</source>
        <translation>复制一段文本，将它加到加载了 stepscope.js 的网页的 URL 上。</translation>
    </message>
    <message>
        <source>Open the Web Example</source>
        <translation>打开网页示例</translation>
    </message>
    <message>
        <source>Open a page in your browser that connects to this window.</source>
        <translation>在浏览器中打开一个会连接到此窗口的网页。</translation>
    </message>
    <message>
        <source>Start Again with the Hook</source>
        <translation>使用钩子重新启动</translation>
    </message>
    <message>
        <source>No browser could be started. Open this address in one: %1</source>
        <translation>无法启动浏览器。请在浏览器中打开此地址：%1</translation>
    </message>
    <message>
        <source>Start Again with PresentMon</source>
        <translation>使用 PresentMon 重新启动</translation>
    </message>
    <message>
        <source>It measures a game that does not have Stepscope&apos;s link.</source>
        <translation>用于测量没有 Stepscope 连接库的游戏。</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The report keeps the capture&apos;s warnings.</source>
        <translation>报告中会保留该捕获的警告。</translation>
    </message>
    <message>
        <source>The HTML report lists %1 more.</source>
        <translation>HTML 报告中还列有另外 %1 条。</translation>
    </message>
</context>
<context>
    <name>stepscope::SourceView</name>
    <message>
        <source>Find the File…</source>
        <translation>查找文件…</translation>
    </message>
    <message>
        <source>Asks where the source is on this machine.</source>
        <translation>询问源码在本机上的位置。</translation>
    </message>
    <message>
        <source>Open in Editor</source>
        <translation>在编辑器中打开</translation>
    </message>
    <message>
        <source>Opens the chosen line. STEPSCOPE_EDITOR names your editor, as in: code --goto {file}:{line}</source>
        <translation>打开所选的行。用 STEPSCOPE_EDITOR 指定编辑器，例如：code --goto {file}:{line}</translation>
    </message>
    <message>
        <source>Source lines</source>
        <translation>源码行</translation>
    </message>
    <message>
        <source>Double-click a function to see its source.</source>
        <translation>双击函数以查看其源码。</translation>
    </message>
    <message>
        <source>There is no debug information on %1. Build it with -g.</source>
        <translation>%1 没有调试信息。请用 -g 构建。</translation>
    </message>
    <message>
        <source>%1 is in %2, which cannot be read here.</source>
        <translation>%1 位于 %2，但在这里无法读取该文件。</translation>
    </message>
    <message>
        <source>%1, in %2 as it is now</source>
        <translation>%1，位于 %2（文件的当前内容）</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Usual ms</source>
        <translation>通常 ms</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>Find %1</source>
        <translation>查找 %1</translation>
    </message>
    <message>
        <source>No editor could be started. Set STEPSCOPE_EDITOR, as in: code --goto {file}:{line}</source>
        <translation>无法启动编辑器。请设置 STEPSCOPE_EDITOR，例如：code --goto {file}:{line}</translation>
    </message>
</context>
<context>
    <name>stepscope::StartGameDialog</name>
    <message>
        <source>Recent</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>Fills the form with a game that was started before.</source>
        <translation>用之前启动过的游戏填写此表单。</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>A path, or the name of an installed program</source>
        <translation>路径，或已安装程序的名称</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>The program&apos;s own folder</source>
        <translation>程序所在的文件夹</translation>
    </message>
    <message>
        <source>&amp;Hook: measure an unchanged OpenGL or Vulkan game</source>
        <translation>钩子：测量未经修改的 OpenGL 或 Vulkan 游戏(&amp;H)</translation>
    </message>
    <message>
        <source>Start a Game</source>
        <translation>启动游戏</translation>
    </message>
    <message>
        <source>A game that has Stepscope&apos;s link needs no hook. Do not hook a game that has anti-cheat: that can get your account banned.</source>
        <translation>带有 Stepscope 连接库的游戏不需要钩子。请勿对带有反作弊系统的游戏使用钩子，否则账号可能被封禁。</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>&amp;Recent</source>
        <translation>最近(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Program</source>
        <translation>程序(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Arguments</source>
        <translation>参数(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>文件夹(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>启动(&amp;S)</translation>
    </message>
    <message>
        <source>Choose a program to start.</source>
        <translation>请选择要启动的程序。</translation>
    </message>
    <message>
        <source>%1 is not an executable program.</source>
        <translation>%1 不是可执行程序。</translation>
    </message>
    <message>
        <source>There is no program %1.</source>
        <translation>程序 %1 不存在。</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>文件夹 %1 不存在。</translation>
    </message>
    <message>
        <source>Choose the Game&apos;s Program</source>
        <translation>选择游戏程序</translation>
    </message>
    <message>
        <source>Choose the Folder to Run In</source>
        <translation>选择运行目录</translation>
    </message>
    <message>
        <source>S&amp;tacks: profile every thread, and name what makes a frame slow</source>
        <translation>调用栈(&amp;T)：分析每个线程，指出是什么让帧变慢</translation>
    </message>
    <message>
        <source>Samples every thread about 1,000 times a second, and never stops the game.</source>
        <translation>每秒对每个线程采样约 1000 次，且从不暂停游戏。</translation>
    </message>
    <message>
        <source>&amp;Measure an unchanged game through PresentMon</source>
        <translation>通过 PresentMon 测量未修改的游戏(&amp;M)</translation>
    </message>
    <message>
        <source>PresentMon puts nothing into the game, so it cannot cap or tune it. A game that has Stepscope&apos;s link does not need it.</source>
        <translation>PresentMon 不向游戏注入任何内容，因此无法限制帧率或调整设置。带有 Stepscope 连接库的游戏不需要它。</translation>
    </message>
    <message>
        <source>For example: --level 2 --map &quot;Old Town&quot;</source>
        <translation>例如：--level 2 --map &quot;Old Town&quot;</translation>
    </message>
</context>
<context>
    <name>stepscope::StatisticsPanel</name>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Series, on average</source>
        <translation>序列（平均值）</translation>
    </message>
    <message>
        <source>Double-click to show it on the timeline.</source>
        <translation>双击可将其显示在时间轴上。</translation>
    </message>
    <message>
        <source>Hardware and settings</source>
        <translation>硬件和设置</translation>
    </message>
</context>
<context>
    <name>stepscope::StatusLine</name>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Inspector&apos;s share</source>
        <translation>检查器的占用</translation>
    </message>
    <message>
        <source>With the frameSwapped driver, the charts share the loop&apos;s thread. Their time shows as Wait.</source>
        <translation>使用 frameSwapped 驱动时，图表与循环共用一个线程。图表所用的时间显示为“等待”。</translation>
    </message>
    <message>
        <source>Paused. %1</source>
        <translation>已暂停。%1</translation>
    </message>
    <message>
        <source>The inspector takes %1 of each frame (%2 %)</source>
        <translation>检查器在每帧中占用 %1（%2%）</translation>
    </message>
    <message>
        <source>Format: %1</source>
        <translation>格式：%1</translation>
    </message>
</context>
<context>
    <name>stepscope::SwapSurface</name>
    <message>
        <source>OpenGL scene</source>
        <translation>OpenGL 场景</translation>
    </message>
    <message>
        <source>Qt&apos;s %1 platform cannot show it</source>
        <translation>Qt 的 %1 平台无法显示它</translation>
    </message>
    <message>
        <source>no context could be made on this display</source>
        <translation>无法在此显示器上创建上下文</translation>
    </message>
</context>
<context>
    <name>stepscope::SweepView</name>
    <message>
        <source>How unevenly things that move in FixedUpdate are drawn. Lower is smoother.</source>
        <translation>在 FixedUpdate 中移动的物体画得有多不均匀。越低越流畅。</translation>
    </message>
    <message>
        <source>Cost or latency by step</source>
        <translation>各步长的开销或延迟</translation>
    </message>
    <message>
        <source>A faster step takes more time, and adds less latency.</source>
        <translation>步频越高，耗时越多，增加的延迟越少。</translation>
    </message>
    <message>
        <source>Steps and caps</source>
        <translation>步长和上限</translation>
    </message>
    <message>
        <source>This needs more frames.</source>
        <translation>需要更多的帧。</translation>
    </message>
    <message>
        <source>The game now</source>
        <translation>游戏现状</translation>
    </message>
    <message>
        <source>Recommended, with interpolation</source>
        <translation>推荐（使用插值）</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步频</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Interpolated</source>
        <translation>插值后</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>开销</translation>
    </message>
    <message>
        <source>Real time spent in steps, %</source>
        <translation>各步占用的真实时间（%）</translation>
    </message>
    <message>
        <source>Input latency</source>
        <translation>输入延迟</translation>
    </message>
    <message>
        <source>Interpolation adds</source>
        <translation>插值增加</translation>
    </message>
    <message>
        <source>Input latency (modelled), ms</source>
        <translation>输入延迟（模型计算），ms</translation>
    </message>
    <message>
        <source>Uneven motion by step</source>
        <translation>各步长的运动抖动</translation>
    </message>
    <message>
        <source>Only the last %1 frames were replayed.</source>
        <translation>只回放了最后 %1 帧。</translation>
    </message>
    <message>
        <source>Uneven motion</source>
        <translation>运动抖动</translation>
    </message>
    <message>
        <source>Uneven motion without interpolation, ms</source>
        <translation>无插值时的运动抖动（ms）</translation>
    </message>
</context>
<context>
    <name>stepscope::TaskStrip</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Nothing that is open or on disk changes.</source>
        <translation>已打开的内容和磁盘上的文件都不会改变。</translation>
    </message>
</context>
<context>
    <name>stepscope::TimeAxis</name>
    <message>
        <source>Time axis</source>
        <translation>时间轴刻度</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>stepscope::TimelinePage</name>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Picked frame</source>
        <translation>选取的帧</translation>
    </message>
    <message>
        <source>Follow &amp;Live</source>
        <translation>实时跟随(&amp;L)</translation>
    </message>
    <message>
        <source>Scroll with the newest frames. Freezing the view does not pause the loop.</source>
        <translation>随最新的帧滚动。冻结视图不会暂停循环。</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>显示全部(&amp;A)</translation>
    </message>
    <message>
        <source>Show the whole capture.</source>
        <translation>显示整个捕获。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>&amp;Zoom to Selection or Frame</source>
        <translation>缩放到选区或帧(&amp;Z)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Next &amp;Hitch</source>
        <translation>下一次卡顿(&amp;H)</translation>
    </message>
    <message>
        <source>Go to the next hitch.</source>
        <translation>转到下一次卡顿。</translation>
    </message>
    <message>
        <source>&amp;Previous Hitch</source>
        <translation>上一次卡顿(&amp;P)</translation>
    </message>
    <message>
        <source>Go to &amp;Worst Frame</source>
        <translation>转到最差的帧(&amp;W)</translation>
    </message>
    <message>
        <source>Select f&amp;rom Picked Frame</source>
        <translation>从选取的帧开始选择(&amp;R)</translation>
    </message>
    <message>
        <source>Select to Pic&amp;ked Frame</source>
        <translation>选择到选取的帧为止(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Deselect</source>
        <translation>取消选择(&amp;D)</translation>
    </message>
    <message>
        <source>Work on the whole capture again.</source>
        <translation>重新针对整个捕获。</translation>
    </message>
    <message>
        <source>Add or Edit &amp;Note…</source>
        <translation>添加或编辑备注(&amp;N)…</translation>
    </message>
    <message>
        <source>Write a note on the selection or the picked frame.</source>
        <translation>为选区或选取的帧写一条备注。</translation>
    </message>
    <message>
        <source>Tracks to choose from</source>
        <translation>可选的轨道</translation>
    </message>
    <message>
        <source>Search series and zones</source>
        <translation>搜索序列和区段</translation>
    </message>
    <message>
        <source>&amp;Tracks…</source>
        <translation>轨道(&amp;T)…</translation>
    </message>
    <message>
        <source>Show any series or zone as a track, or hide one.</source>
        <translation>将任意序列或区段显示为轨道，或隐藏轨道。</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>搜索结果</translation>
    </message>
    <message>
        <source>Search zones, markers and notes</source>
        <translation>搜索区段、标记和备注</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>查找(&amp;F)…</translation>
    </message>
    <message>
        <source>Search the zones, markers and notes.</source>
        <translation>搜索区段、标记和备注。</translation>
    </message>
    <message>
        <source>Find N&amp;ext</source>
        <translation>查找下一个(&amp;E)</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>查找上一个(&amp;V)</translation>
    </message>
    <message>
        <source>Statistics, findings and exports follow the selection.</source>
        <translation>统计、诊断和导出都以选区为准。</translation>
    </message>
    <message>
        <source>Selection start</source>
        <translation>选区起点</translation>
    </message>
    <message>
        <source>Raise it to cut off a loading screen. %1</source>
        <translation>调大它即可去掉加载画面。%1</translation>
    </message>
    <message>
        <source>Selection end</source>
        <translation>选区终点</translation>
    </message>
    <message>
        <source>Timeline tools</source>
        <translation>时间轴工具</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>to</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Show %1 as a Track</source>
        <translation>将 %1 显示为轨道</translation>
    </message>
    <message>
        <source>The view is frozen, and the capture goes on. Press L to follow it again.</source>
        <translation>视图已冻结，捕获仍在继续。按 L 可恢复跟随。</translation>
    </message>
    <message>
        <source>The wheel zooms, a right drag pans, a left drag selects and a click picks a frame.</source>
        <translation>滚轮缩放，右键拖动平移，左键拖动选择，点击选取一帧。</translation>
    </message>
    <message>
        <source>Count Pla&amp;y Only</source>
        <translation>仅统计游玩阶段(&amp;Y)</translation>
    </message>
    <message>
        <source>Leave loading, idling and the start of the recording out of the figures.</source>
        <translation>统计时不计入加载、空闲和录制的开头。</translation>
    </message>
    <message>
        <source>Play only</source>
        <translation>仅游玩阶段</translation>
    </message>
</context>
<context>
    <name>stepscope::TrackStack</name>
    <message>
        <source>Tracks</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>Left and right pick a frame. Up and down choose a track.</source>
        <translation>左、右方向键选取帧，上、下方向键选择轨道。</translation>
    </message>
    <message>
        <source>Zoom In on Values</source>
        <translation>放大数值</translation>
    </message>
    <message>
        <source>Zoom Out of Values</source>
        <translation>缩小数值</translation>
    </message>
    <message>
        <source>Show the Highest Value</source>
        <translation>显示最高值</translation>
    </message>
    <message>
        <source>Automatic Value Range</source>
        <translation>自动数值范围</translation>
    </message>
    <message>
        <source>Move Track Up</source>
        <translation>上移轨道</translation>
    </message>
    <message>
        <source>Move Track Down</source>
        <translation>下移轨道</translation>
    </message>
    <message>
        <source>Make Track Taller</source>
        <translation>增加轨道高度</translation>
    </message>
    <message>
        <source>Make Track Shorter</source>
        <translation>减小轨道高度</translation>
    </message>
    <message>
        <source>Hide Track</source>
        <translation>隐藏轨道</translation>
    </message>
    <message>
        <source>Waiting for the first frame.</source>
        <translation>正在等待第一帧。</translation>
    </message>
    <message>
        <source>No frames. Start the loop, or open a capture from the File menu.</source>
        <translation>没有帧。请启动循环，或从“文件”菜单打开捕获。</translation>
    </message>
</context>
<context>
    <name>stepscope::TrendView</name>
    <message>
        <source>Figure of the trend</source>
        <translation>趋势的指标</translation>
    </message>
    <message>
        <source>The figure whose steps are looked for.</source>
        <translation>要查找突变的指标。</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>Each build&apos;s mean, the oldest first, and where the figure stepped.</source>
        <translation>各构建的均值（从旧到新），以及指标发生突变的位置。</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>趋势</translation>
    </message>
    <message>
        <source>Remarks on the trend</source>
        <translation>趋势的说明</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>突变</translation>
    </message>
    <message>
        <source>Click a step to compare the builds on its two sides.</source>
        <translation>点击一处突变，比较其两侧的构建。</translation>
    </message>
    <message>
        <source>Judge by</source>
        <translation>判定依据</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Writes this trend as a report, or as data.</source>
        <translation>将此趋势写为报告或数据。</translation>
    </message>
    <message>
        <source>Runs of the two sides</source>
        <translation>两侧的运行</translation>
    </message>
    <message>
        <source>Double-click a run to open it.</source>
        <translation>双击一次运行即可打开。</translation>
    </message>
    <message>
        <source>Back to the Trend</source>
        <translation>返回趋势</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Export the Trend</source>
        <translation>导出趋势</translation>
    </message>
    <message>
        <source>trend</source>
        <translation>趋势</translation>
    </message>
</context>
<context>
    <name>stepscope::TuningPage</name>
    <message>
        <source>Ways to try settings</source>
        <translation>尝试设置的方式</translation>
    </message>
    <message>
        <source>Steps and caps</source>
        <translation>步长和上限</translation>
    </message>
    <message>
        <source>What would each common step and cap have done with these frames?</source>
        <translation>对于这些帧，各种常用的步长和帧率上限会有什么效果？</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排对比</translation>
    </message>
    <message>
        <source>What would another engine or setting have done, frame by frame?</source>
        <translation>换一种引擎或设置，每一帧会有什么不同？</translation>
    </message>
    <message>
        <source>Exact replay</source>
        <translation>精确回放</translation>
    </message>
    <message>
        <source>Does this recording reach the same states at other frame rates?</source>
        <translation>此录制在其他帧率下是否会达到相同的状态？</translation>
    </message>
    <message>
        <source>Latency and sync</source>
        <translation>延迟与同步</translation>
    </message>
    <message>
        <source>Which cap and sync mode give the least latency, and at what price?</source>
        <translation>哪种帧率上限和同步模式的延迟最低，代价是什么？</translation>
    </message>
    <message>
        <source>The chosen row:</source>
        <translation>所选行：</translation>
    </message>
    <message>
        <source>The recommendation:</source>
        <translation>推荐设置：</translation>
    </message>
</context>
<context>
    <name>stepscope::UseSettings</name>
    <message>
        <source>Apply to Live Loop</source>
        <translation>应用到实时循环</translation>
    </message>
    <message>
        <source>Copy for %1</source>
        <translation>为 %1 复制</translation>
    </message>
    <message>
        <source>Copy these settings as code to paste into a project.</source>
        <translation>将这些设置复制为代码，以便粘贴到项目中。</translation>
    </message>
    <message>
        <source>Apply Settings</source>
        <translation>应用设置</translation>
    </message>
    <message>
        <source>Copied for %1:
%2</source>
        <translation>已为 %1 复制：
%2</translation>
    </message>
    <message>
        <source>Use these settings on the built-in loop or the linked game.</source>
        <translation>在内置循环或已链接的游戏上使用这些设置。</translation>
    </message>
    <message>
        <source>The settings to use</source>
        <translation>要使用的设置</translation>
    </message>
</context>
<context>
    <name>stepscope::WhatIfColumn</name>
    <message>
        <source>How far the drawn time advanced in each frame, less its deltaTime. Smooth motion is a flat line at zero.</source>
        <translation>每一帧中所绘时间的推进量减去其 deltaTime。流畅的运动是一条位于零的直线。</translation>
    </message>
    <message>
        <source>FixedUpdate calls by frame</source>
        <translation>各帧的 FixedUpdate 调用</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove this column.</source>
        <translation>移除此列。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Play this replay in the scene, in real time.</source>
        <translation>在场景中实时播放此回放。</translation>
    </message>
    <message>
        <source>%1 at %2 Hz</source>
        <translation>%1，%2 Hz</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add a copy of this column, to change.</source>
        <translation>添加此列的副本以供修改。</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Frame %1: %2</source>
        <translation>第 %1 帧：%2</translation>
    </message>
    <message>
        <source>Error in each frame&apos;s motion, ms</source>
        <translation>每帧的运动误差（ms）</translation>
    </message>
    <message>
        <source>not interpolated</source>
        <translation>无插值</translation>
    </message>
    <message>
        <source>interpolated</source>
        <translation>有插值</translation>
    </message>
    <message>
        <source>FixedUpdate calls</source>
        <translation>FixedUpdate 调用</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Uneven motion by frame</source>
        <translation>各帧的运动抖动</translation>
    </message>
</context>
<context>
    <name>stepscope::WhatIfForm</name>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>The loop to run over this capture&apos;s frame times. It starts from its defaults.</source>
        <translation>用来运行此捕获的帧时间的循环。初始为其默认设置。</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>更多设置</translation>
    </message>
    <message>
        <source>As recorded</source>
        <translation>与录制时相同</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>An estimate: frames are lengthened to this rate, as a sleeping cap would.</source>
        <translation>这是估算：帧被延长到此帧率，如同休眠式限帧的效果。</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Cost of a step</source>
        <translation>每步开销</translation>
    </message>
    <message>
        <source>An estimate: each step more or fewer changes the next frame by this much.</source>
        <translation>这是估算：每多或少一步，下一帧就变化这么多。</translation>
    </message>
    <message>
        <source>On the command line: --set %1</source>
        <translation>命令行写法：--set %1</translation>
    </message>
</context>
<context>
    <name>stepscope::WhatIfView</name>
    <message>
        <source>First frame in the charts</source>
        <translation>图表中的第一帧</translation>
    </message>
    <message>
        <source>Moves the charts through the frames.</source>
        <translation>在各帧之间移动图表。</translation>
    </message>
    <message>
        <source>Up to six fit side by side. The Steps and caps tab tries many more.</source>
        <translation>最多可并排六个。“步长和上限”选项卡会尝试更多组合。</translation>
    </message>
    <message>
        <source>%1, with its frame times as recorded.</source>
        <translation>%1，使用录制时的帧时间。</translation>
    </message>
    <message>
        <source>Only the first %1 frames. Select others on the timeline, or use stepscope replay for them all.</source>
        <translation>仅限前 %1 帧。可在时间轴上选择其他帧，或用 stepscope replay 处理全部帧。</translation>
    </message>
</context>
<context>
    <name>stepscope::Workspace</name>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Nothing is open</source>
        <translation>没有打开任何内容</translation>
    </message>
    <message>
        <source>Drop a capture on this window, or:</source>
        <translation>将捕获文件拖放到此窗口，或者：</translation>
    </message>
    <message>
        <source>&amp;Scene</source>
        <translation>场景(&amp;S)</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>正在打开</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>正在保存</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>What did each frame do?</source>
        <translation>每一帧做了什么？</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>分布</translation>
    </message>
    <message>
        <source>How are the frame times spread, and what are the lows?</source>
        <translation>帧时间如何分布，Low 帧是多少？</translation>
    </message>
    <message>
        <source>Which parts of the code take the time?</source>
        <translation>时间花在了代码的哪些部分？</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Which of the open captures is better, and by how much?</source>
        <translation>已打开的捕获中哪个更好，好多少？</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>调优</translation>
    </message>
    <message>
        <source>Which step and cap should I ship?</source>
        <translation>发布时该用什么步长和帧率上限？</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>性能分析</translation>
    </message>
    <message>
        <source>This is the built-in loop</source>
        <translation>这是内置循环</translation>
    </message>
    <message>
        <source>See a real stutter traced to its code:</source>
        <translation>看看如何把真实的卡顿追查到代码：</translation>
    </message>
    <message>
        <source>Side &amp;Panel</source>
        <translation>侧边面板(&amp;P)</translation>
    </message>
</context>
<context>
    <name>stepscope::ZoneFiguresView</name>
    <message>
        <source>Zones</source>
        <translation>区段</translation>
    </message>
    <message>
        <source>Show as Track</source>
        <translation>显示为轨道</translation>
    </message>
    <message>
        <source>Charts the chosen zone&apos;s time in each frame on the timeline.</source>
        <translation>在时间轴上绘出所选区段在每一帧中的时间。</translation>
    </message>
    <message>
        <source>Go to Longest</source>
        <translation>转到最长一次</translation>
    </message>
    <message>
        <source>Shows the frame in which the chosen zone took longest.</source>
        <translation>显示所选区段耗时最长的那一帧。</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>导出 CSV…</translation>
    </message>
    <message>
        <source>Writes every zone&apos;s figures, with its whole name.</source>
        <translation>写出每个区段的指标及其完整名称。</translation>
    </message>
    <message>
        <source>%1. Times are for one frame; self time leaves out the zones inside.</source>
        <translation>%1。时间均按一帧计，自身时间不含内部的区段。</translation>
    </message>
    <message>
        <source>No zone ran in these frames.</source>
        <translation>这些帧中没有运行任何区段。</translation>
    </message>
    <message>
        <source>%1 of %2 zones are listed.</source>
        <translation>已列出 %2 个区段中的 %1 个。</translation>
    </message>
    <message>
        <source>Export Zones</source>
        <translation>导出区段</translation>
    </message>
    <message>
        <source>zones</source>
        <translation>区段</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
</context>
</TS>
