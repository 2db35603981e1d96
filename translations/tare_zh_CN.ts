<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>AveragePage</name>
    <message>
        <source>Checkpoints to average</source>
        <translation>要平均的检查点</translation>
    </message>
    <message>
        <source>Share of the second model</source>
        <translation>第二个模型的占比</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
</context>
<context>
    <name>ComparePage</name>
    <message>
        <source>Relative change per layer</source>
        <translation>各层的相对变化</translation>
    </message>
    <message>
        <source>Show only differences</source>
        <translation>仅显示差异</translation>
    </message>
    <message>
        <source>Swap A and B</source>
        <translation>交换 A 和 B</translation>
    </message>
    <message>
        <source>Entries of both files</source>
        <translation>两个文件的条目</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
</context>
<context>
    <name>ConvertPage</name>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Use for all files</source>
        <translation>应用于所有文件</translation>
    </message>
    <message>
        <source>Give every file in the queue this file&apos;s options.</source>
        <translation>将此文件的选项应用于队列中的每个文件。</translation>
    </message>
</context>
<context>
    <name>DetailsView</name>
    <message>
        <source>Size by part</source>
        <translation>各部分的大小</translation>
    </message>
    <message>
        <source>Click a part to list only its tensors.</source>
        <translation>点击某一部分，可只列出其中的张量。</translation>
    </message>
    <message>
        <source>Views of the file</source>
        <translation>文件的视图</translation>
    </message>
    <message>
        <source>Code that the file names</source>
        <translation>文件引用的代码</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Checkpoints and channel files</source>
        <translation>检查点和通道文件</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>保存为</translation>
    </message>
    <message numerus="yes">
        <source>Replace %n existing file(s)?</source>
        <translation>
            <numerusform>要替换 %n 个现有文件吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>此操作无法撤销。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Takes the packaging off a trained model. Free software under the MIT licence, built with these libraries:</source>
        <translation>为训练好的模型去掉包装。本软件是采用 MIT 许可证的自由软件，使用了以下库：</translation>
    </message>
    <message>
        <source>About Tare</source>
        <translation>关于 Tare</translation>
    </message>
    <message>
        <source>Manual and licences</source>
        <translation>手册和许可证</translation>
    </message>
</context>
<context>
    <name>DropHint</name>
    <message>
        <source>Open files…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>试用示例</translation>
    </message>
</context>
<context>
    <name>Footer</name>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Progress of the queue</source>
        <translation>队列进度</translation>
    </message>
    <message>
        <source>Clear finished</source>
        <translation>清除已完成项</translation>
    </message>
    <message>
        <source>Cancel all</source>
        <translation>全部取消</translation>
    </message>
    <message>
        <source>Write anyway</source>
        <translation>仍然写入</translation>
    </message>
</context>
<context>
    <name>KeysView</name>
    <message>
        <source>Filter by text, or by a pattern such as *.bias</source>
        <translation>按文本或模式（如 *.bias）筛选</translation>
    </message>
    <message>
        <source>Filter keys</source>
        <translation>筛选键</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>键</translation>
    </message>
    <message>
        <source>&amp;Drop</source>
        <translation>丢弃(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Keep precision</source>
        <translation>保持精度(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>重命名(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Sort by the next column</source>
        <translation>按下一列排序(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Export keys as CSV…</source>
        <translation>将键导出为 CSV(&amp;E)…</translation>
    </message>
</context>
<context>
    <name>LibraryPage</name>
    <message>
        <source>Name, base or trigger word</source>
        <translation>名称、基础模型或触发词</translation>
    </message>
    <message>
        <source>Search the models</source>
        <translation>搜索模型</translation>
    </message>
    <message>
        <source>Verify all</source>
        <translation>全部校验</translation>
    </message>
    <message>
        <source>Where the space goes</source>
        <translation>空间占用</translation>
    </message>
    <message>
        <source>Sizes of the models</source>
        <translation>模型大小</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Review changes…</source>
        <translation>查看更改…</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>基础</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
</context>
<context>
    <name>LoraList</name>
    <message>
        <source>LoRAs</source>
        <translation>LoRA</translation>
    </message>
    <message>
        <source>Add a LoRA</source>
        <translation>添加 LoRA</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Queue</source>
        <translation>队列(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Open files…</source>
        <translation>打开文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a &amp;folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Watch a folder…</source>
        <translation>监视文件夹(&amp;W)…</translation>
    </message>
    <message>
        <source>Read &amp;again</source>
        <translation>重新读取(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Clear this page</source>
        <translation>清空此页(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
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
        <source>&amp;Paste files</source>
        <translation>粘贴文件(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>查找(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>开始(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Cancel &amp;all</source>
        <translation>全部取消(&amp;A)</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Try a &amp;sample</source>
        <translation>试用示例(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;About Tare</source>
        <translation>关于 Tare(&amp;A)</translation>
    </message>
</context>
<context>
    <name>MetadataView</name>
    <message>
        <source>Metadata</source>
        <translation>元数据</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Drop private</source>
        <translation>丢弃隐私项</translation>
    </message>
    <message>
        <source>&lt;p&gt;Drop every entry that may reveal private paths or training data.&lt;/p&gt;</source>
        <translation>&lt;p&gt;丢弃所有可能泄露私人路径或训练数据的条目。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Hashes</source>
        <translation>哈希值</translation>
    </message>
    <message>
        <source>Compute the hashes by which model sites know this file.</source>
        <translation>计算模型网站用来识别此文件的哈希值。</translation>
    </message>
</context>
<context>
    <name>ModelCard</name>
    <message>
        <source>Commonest tags</source>
        <translation>最常见的标签</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Convert…</source>
        <translation>转换…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>&amp;Convert…</source>
        <translation>转换(&amp;C)…</translation>
    </message>
    <message>
        <source>Bake the LoRA into a model…</source>
        <translation>将 LoRA 合并到模型…</translation>
    </message>
    <message>
        <source>&amp;Verify</source>
        <translation>校验(&amp;V)</translation>
    </message>
    <message>
        <source>Co&amp;mpare</source>
        <translation>比较(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Salvage…</source>
        <translation>抢救(&amp;S)…</translation>
    </message>
    <message>
        <source>Show in &amp;folder</source>
        <translation>在文件夹中显示(&amp;F)</translation>
    </message>
</context>
<context>
    <name>Notification</name>
    <message>
        <source>Tare has finished</source>
        <translation>Tare 已完成</translation>
    </message>
</context>
<context>
    <name>OptionsPanel</name>
    <message>
        <source>More options</source>
        <translation>更多选项</translation>
    </message>
    <message>
        <source>Jobs at once</source>
        <translation>并行任务数</translation>
    </message>
</context>
<context>
    <name>PrunePage</name>
    <message>
        <source>Runs and their files</source>
        <translation>实验及其文件</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Older checkpoints</source>
        <translation>较旧的检查点</translation>
    </message>
    <message>
        <source>&lt;p&gt;Slimming keeps a checkpoint, but drops its optimizer and casts its weights.&lt;/p&gt;</source>
        <translation>&lt;p&gt;精简会保留检查点，但丢弃其优化器并转换权重的精度。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Move to the trash</source>
        <translation>移到回收站</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>永久删除</translation>
    </message>
    <message>
        <source>Slim in place</source>
        <translation>原地精简</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>重新扫描</translation>
    </message>
</context>
<context>
    <name>QueuePanel</name>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Show in &amp;folder</source>
        <translation>在文件夹中显示(&amp;F)</translation>
    </message>
    <message>
        <source>Copy as &amp;command</source>
        <translation>复制为命令(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>重试(&amp;T)</translation>
    </message>
    <message>
        <source>Write anyway</source>
        <translation>仍然写入</translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation>取消(&amp;N)</translation>
    </message>
    <message>
        <source>Move &amp;up</source>
        <translation>上移(&amp;U)</translation>
    </message>
    <message>
        <source>Move &amp;down</source>
        <translation>下移(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Remove from the queue</source>
        <translation>从队列中移除(&amp;R)</translation>
    </message>
    <message>
        <source>C&amp;lear finished</source>
        <translation>清除已完成项(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Put back</source>
        <translation>放回原处(&amp;P)</translation>
    </message>
</context>
<context>
    <name>RepairPage</name>
    <message>
        <source>What the file refers to</source>
        <translation>文件引用的内容</translation>
    </message>
    <message>
        <source>Move its module…</source>
        <translation>移动其模块…</translation>
    </message>
    <message>
        <source>Reset the names</source>
        <translation>重置名称</translation>
    </message>
    <message>
        <source>Lost tensors</source>
        <translation>丢失的张量</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
</context>
<context>
    <name>ReviewDialog</name>
    <message>
        <source>Review changes</source>
        <translation>查看更改</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Originals</source>
        <translation>原文件</translation>
    </message>
    <message>
        <source>Move to the trash</source>
        <translation>移到回收站</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>永久删除</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>RowText</name>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n 条警告</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Ready; replaces a file</source>
        <translation>就绪；将替换一个文件</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>已跳过：%1</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Cancelled; nothing was written</source>
        <translation>已取消；未写入任何内容</translation>
    </message>
    <message>
        <source>Done: the same file was there</source>
        <translation>完成：已有相同的文件</translation>
    </message>
    <message>
        <source>Done, verified</source>
        <translation>完成，已验证</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>正在取消…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>正在统计</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>正在写入</translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation>正在验证</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>%1 to the trash</source>
        <translation>%1 移入回收站</translation>
    </message>
    <message>
        <source>%1 freed</source>
        <translation>已释放 %1</translation>
    </message>
    <message numerus="yes">
        <source>Reading %n file(s)…</source>
        <translation>
            <numerusform>正在读取 %n 个文件…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to convert, %1 to write</source>
        <translation>
            <numerusform>待转换 %n 个，将写入 %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n done</source>
        <translation>
            <numerusform>已完成 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>放回原处</translation>
    </message>
    <message>
        <source>Salvage</source>
        <translation>抢救</translation>
    </message>
    <message>
        <source>Write anyway</source>
        <translation>仍然写入</translation>
    </message>
    <message>
        <source>Fix CLIP</source>
        <translation>修复 CLIP</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message numerus="yes">
        <source>%n with a problem</source>
        <translation>
            <numerusform>%n 个有问题</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SideBar</name>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Space in use</source>
        <translation>已用空间</translation>
    </message>
    <message>
        <source>Not free until you empty it</source>
        <translation>清空后才会释放</translation>
    </message>
    <message>
        <source>Open the trash</source>
        <translation>打开回收站</translation>
    </message>
    <message>
        <source>&amp;Forget this folder</source>
        <translation>从列表中移除此文件夹(&amp;F)</translation>
    </message>
</context>
<context>
    <name>SplitPage</name>
    <message>
        <source>Channel files, in the order of training</source>
        <translation>通道文件（按训练顺序）</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Channels per layer</source>
        <translation>各层的通道数</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
</context>
<context>
    <name>StatisticsView</name>
    <message>
        <source>Histogram of the values</source>
        <translation>数值直方图</translation>
    </message>
</context>
<context>
    <name>SummaryView</name>
    <message>
        <source>What this is</source>
        <translation>这是什么</translation>
    </message>
    <message>
        <source>What will be written</source>
        <translation>将写入的内容</translation>
    </message>
    <message>
        <source>What is dropped</source>
        <translation>丢弃的内容</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>It states a size too large to be real.</source>
        <translation>该文件声明的大小过大，不可能属实。</translation>
    </message>
    <message>
        <source>The file is damaged: download it again, or restore it from a backup.</source>
        <translation>文件已损坏：请重新下载，或从备份恢复。</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>已取消。未写入任何内容。</translation>
    </message>
    <message>
        <source>Real checkpoints stay far below that limit. If you trust this one, save only its weights from PyTorch.</source>
        <translation>正常的检查点远低于此上限。如果信任此文件，请在 PyTorch 中只保存其权重。</translation>
    </message>
    <message>
        <source>The computer ran out of memory.</source>
        <translation>计算机内存不足。</translation>
    </message>
    <message>
        <source>Close other programs, or raise the limit on memory (ulimit -v), and try again.</source>
        <translation>请关闭其他程序或提高内存上限（ulimit -v）后重试。</translation>
    </message>
    <message>
        <source>Tare failed unexpectedly: %1.</source>
        <translation>Tare 意外出错：%1。</translation>
    </message>
    <message>
        <source>Your file is unchanged. Please report this.</source>
        <translation>您的文件未被改动。请报告此问题。</translation>
    </message>
    <message>
        <source>It refers to data past its own end.</source>
        <translation>该文件引用了超出其末尾的数据。</translation>
    </message>
    <message>
        <source>It nests values more than %1 levels deep.</source>
        <translation>该文件中的值嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>It lists more than %1 tensors.</source>
        <translation>该文件列出的张量超过 %1 个。</translation>
    </message>
    <message>
        <source>A tensor has more than %1 dimensions.</source>
        <translation>有张量的维数超过 %1。</translation>
    </message>
    <message>
        <source>Its pickle is larger than %1.</source>
        <translation>其 pickle 大于 %1。</translation>
    </message>
    <message>
        <source>It was saved on more than %1 ranks.</source>
        <translation>它保存在超过 %1 个 rank 上。</translation>
    </message>
    <message>
        <source>It holds more than %1 files, or folders more than %2 deep.</source>
        <translation>它包含超过 %1 个文件，或文件夹深度超过 %2 层。</translation>
    </message>
    <message>
        <source>Its containers refer to each other so often that listing them takes more than %1 steps.</source>
        <translation>其容器相互引用过多，列出它们需要超过 %1 步。</translation>
    </message>
    <message>
        <source>The names in it come to more than %1.</source>
        <translation>其中的名称总计超过 %1。</translation>
    </message>
    <message>
        <source>A tensor&apos;s shape and strides differ in length.</source>
        <translation>有张量的形状与步长长度不一致。</translation>
    </message>
    <message>
        <source>A tensor of shape %1 reaches past the %2 bytes that are stored for it.</source>
        <translation>形状为 %1 的张量超出了为它存储的 %2 字节。</translation>
    </message>
    <message>
        <source>It has %1 values of %2, which do not fill blocks of %3.</source>
        <translation>它有 %1 个 %2 值，无法填满大小为 %3 的块。</translation>
    </message>
    <message>
        <source>Listing what it holds would take more than %1 of memory.</source>
        <translation>列出其内容需要超过 %1 的内存。</translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation>没有 %1 这个选项。</translation>
    </message>
    <message>
        <source>%1 is ambiguous: it could be %2.</source>
        <translation>%1 有歧义：可能是 %2。</translation>
    </message>
    <message>
        <source>%1 takes no value.</source>
        <translation>%1 不接受值。</translation>
    </message>
    <message>
        <source>%1 needs a value: %2.</source>
        <translation>%1 需要一个值：%2。</translation>
    </message>
    <message>
        <source>Each %1 belongs to the %2 before it.</source>
        <translation>每个 %1 属于它前面的 %2。</translation>
    </message>
    <message>
        <source>%1 and %2 exclude each other.</source>
        <translation>%1 和 %2 不能同时使用。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a flag before it.</source>
        <translation>“%1”前面需要一个选项。</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;; it takes %3.</source>
        <translation>%1 不能是“%2”；可接受的值：%3。</translation>
    </message>
    <message>
        <source>Standard output could not be written.</source>
        <translation>无法写入标准输出。</translation>
    </message>
    <message>
        <source>ok       %1: %2</source>
        <translation>完好     %1：%2</translation>
    </message>
    <message>
        <source>BAD      %1: %2</source>
        <translation>异常     %1：%2</translation>
    </message>
    <message>
        <source>skipped  %1: %2</source>
        <translation>跳过     %1：%2</translation>
    </message>
    <message>
        <source>Give at least one file or folder.</source>
        <translation>请至少指定一个文件或文件夹。</translation>
    </message>
    <message>
        <source>%1 ok, %2 bad, %3 skipped.</source>
        <translation>%1 个完好，%2 个异常，%3 个已跳过。</translation>
    </message>
    <message>
        <source>&quot;tare repair --salvage FILE&quot; writes the intact tensors to a new file.</source>
        <translation>“tare repair --salvage FILE”可将完好的张量写入新文件。</translation>
    </message>
    <message>
        <source>Read checkpoints completely, and name those that are damaged or hold NaN or inf weights.</source>
        <translation>完整读取检查点，并指出已损坏或权重含 NaN 或 inf 的检查点。</translation>
    </message>
    <message>
        <source>List only the bad files.</source>
        <translation>只列出异常的文件。</translation>
    </message>
    <message>
        <source>Name the output with -o.</source>
        <translation>请用 -o 指定输出。</translation>
    </message>
    <message>
        <source>-o takes one model; for more, use --out-dir.</source>
        <translation>-o 只接受一个模型；多个请用 --out-dir。</translation>
    </message>
    <message>
        <source>The original would go to the trash</source>
        <translation>原文件将移入回收站</translation>
    </message>
    <message>
        <source>The original would be deleted</source>
        <translation>原文件将被删除</translation>
    </message>
    <message>
        <source>The original is in the trash</source>
        <translation>原文件已在回收站</translation>
    </message>
    <message>
        <source>The original was deleted</source>
        <translation>原文件已删除</translation>
    </message>
    <message numerus="yes">
        <source>This deletes %n original(s) for good, each once its replacement is verified.</source>
        <translation>
            <numerusform>替换文件通过校验后，将永久删除 %n 个原文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation>已跳过 %1：%2</translation>
    </message>
    <message>
        <source>%1 (%2) -&gt; %3 (%4), which was there already</source>
        <translation>%1 (%2) -&gt; %3 (%4)，该文件原已存在</translation>
    </message>
    <message>
        <source>%1 (%2) -&gt; %3 (%4), verified</source>
        <translation>%1 (%2) -&gt; %3 (%4)，已验证</translation>
    </message>
    <message>
        <source>%1 (%2) would become %3 (%4)</source>
        <translation>%1 (%2) 将变为 %3 (%4)</translation>
    </message>
    <message>
        <source>Watching for new checkpoints. Ctrl-C ends it.</source>
        <translation>正在监视新的检查点。按 Ctrl-C 结束。</translation>
    </message>
    <message>
        <source>--watch takes folders that exist.</source>
        <translation>--watch 只接受已存在的文件夹。</translation>
    </message>
    <message>
        <source>It would come to: %1.</source>
        <translation>预计：%1。</translation>
    </message>
    <message>
        <source>In all: %1.</source>
        <translation>合计：%1。</translation>
    </message>
    <message>
        <source>Saved the preset %1.</source>
        <translation>已保存预设 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n file(s) that are no checkpoints.</source>
        <translation>
            <numerusform>已跳过 %n 个不是检查点的文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to convert, %2 skipped, %3 failed.</source>
        <translation>%1 个待转换，%2 个已跳过，%3 个失败。</translation>
    </message>
    <message>
        <source>%1 converted, %2 skipped, %3 failed.</source>
        <translation>%1 个已转换，%2 个已跳过，%3 个失败。</translation>
    </message>
    <message>
        <source>The answer was no.</source>
        <translation>回答为“否”。</translation>
    </message>
    <message>
        <source>Write a checkpoint&apos;s weights as a clean, verified file or model folder.</source>
        <translation>将检查点的权重写成干净且经过验证的文件或模型文件夹。</translation>
    </message>
    <message>
        <source>Do not ask before deleting originals.</source>
        <translation>删除原文件前不询问。</translation>
    </message>
    <message>
        <source>Print only warnings and errors.</source>
        <translation>只输出警告和错误。</translation>
    </message>
    <message>
        <source>Put the outputs here. An input folder is searched recursively and mirrored.</source>
        <translation>将输出放在此处。输入文件夹会被递归搜索，并保留其目录结构。</translation>
    </message>
    <message>
        <source>left out: %1</source>
        <translation>未采用：%1</translation>
    </message>
    <message>
        <source>Wrote %1 (%2), verified</source>
        <translation>已写入 %1 (%2)，已验证</translation>
    </message>
    <message>
        <source>Average the weights of several checkpoints of one model.</source>
        <translation>对同一模型的多个检查点的权重求平均。</translation>
    </message>
    <message>
        <source>A weighted merge: one number for each input, such as 0.7,0.3 or 2,1,1.</source>
        <translation>加权合并：每个输入对应一个数，如 0.7,0.3 或 2,1,1。</translation>
    </message>
    <message>
        <source>e.g. %1</source>
        <translation>例如 %1</translation>
    </message>
    <message>
        <source>Patterns of names, one on each line. * stands for any text.</source>
        <translation>名称模式，每行一个。* 代表任意文本。</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>An EMA copy is a running average of the weights, kept during training. It usually gives better results; the plain weights are the ones to go on training from.</source>
        <translation>EMA 副本是训练期间维护的权重滑动平均，效果通常更好；继续训练则应使用普通权重。</translation>
    </message>
    <message>
        <source>EMA if it is trained</source>
        <translation>EMA（若已训练）</translation>
    </message>
    <message>
        <source>EMA only</source>
        <translation>仅 EMA</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>两者</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>比例</translation>
    </message>
    <message>
        <source>Take the best</source>
        <translation>选取最佳</translation>
    </message>
    <message>
        <source>Take only the N best, by the metric that each has stored.</source>
        <translation>按各检查点保存的指标，只选取最佳的 N 个。</translation>
    </message>
    <message>
        <source>Take only so many, by the metric that each has stored.</source>
        <translation>按各检查点保存的指标，只选取指定的个数。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>The metric to go by: a name such as val_loss, or a path.</source>
        <translation>所依据的指标：名称（如 val_loss）或路径。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Best is</source>
        <translation>最佳为</translation>
    </message>
    <message>
        <source>Which end is the best. By default a loss is better low.</source>
        <translation>指标以低为佳还是以高为佳。默认损失越低越好。</translation>
    </message>
    <message>
        <source>Take the last</source>
        <translation>取最后几个</translation>
    </message>
    <message>
        <source>Take only the last N of a numbered series.</source>
        <translation>只取编号序列中的最后 N 个。</translation>
    </message>
    <message>
        <source>Keep only</source>
        <translation>仅保留</translation>
    </message>
    <message>
        <source>Keep only names that match this glob. Repeatable.</source>
        <translation>只保留匹配此模式的名称。可重复。</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Leave out names that match. Repeatable.</source>
        <translation>略去匹配的名称。可重复。</translation>
    </message>
    <message>
        <source>Keep precision</source>
        <translation>保持精度</translation>
    </message>
    <message>
        <source>Do not cast names that match. Repeatable.</source>
        <translation>不转换匹配的名称。可重复。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>REGEX=TEXT, one on each line. The patterns above see the new names.</source>
        <translation>REGEX=TEXT，每行一个。上方的模式按新名称匹配。</translation>
    </message>
    <message>
        <source>Values that do not fit</source>
        <translation>超出范围的值</translation>
    </message>
    <message>
        <source>Keep the tensor&apos;s precision</source>
        <translation>保持该张量的精度</translation>
    </message>
    <message>
        <source>Clamp them</source>
        <translation>钳位到范围内</translation>
    </message>
    <message>
        <source>Tied tensors</source>
        <translation>共享张量</translation>
    </message>
    <message>
        <source>safetensors cannot give one tensor two names, so it gets a copy for each, or only the first.</source>
        <translation>safetensors 不能给一个张量起两个名称，因此要么每个名称各存一份，要么只保留第一个。</translation>
    </message>
    <message>
        <source>Under every name</source>
        <translation>每个名称各一份</translation>
    </message>
    <message>
        <source>Only once</source>
        <translation>仅存一份</translation>
    </message>
    <message>
        <source>Restore recorded ties</source>
        <translation>恢复已记录的共享</translation>
    </message>
    <message>
        <source>Write a tied tensor under every name, also where the file has it only once.</source>
        <translation>即使文件中只有一份，也以每个名称写入共享张量。</translation>
    </message>
    <message>
        <source>Scale fp8 weights</source>
        <translation>缩放 fp8 权重</translation>
    </message>
    <message>
        <source>Store a scale with each fp8 weight, as ComfyUI reads it. That loses less.</source>
        <translation>按 ComfyUI 读取的方式，为每个 fp8 权重保存缩放因子，这样损失更小。</translation>
    </message>
    <message>
        <source>Drop auxiliary norms</source>
        <translation>丢弃辅助归一化层</translation>
    </message>
    <message>
        <source>Extract</source>
        <translation>提取</translation>
    </message>
    <message>
        <source>The whole model</source>
        <translation>整个模型</translation>
    </message>
    <message>
        <source>Denoiser</source>
        <translation>去噪网络</translation>
    </message>
    <message>
        <source>All text encoders</source>
        <translation>所有文本编码器</translation>
    </message>
    <message>
        <source>Keep the part&apos;s prefix</source>
        <translation>保留组件前缀</translation>
    </message>
    <message>
        <source>Remove parts</source>
        <translation>移除组件</translation>
    </message>
    <message>
        <source>Replace parts</source>
        <translation>替换组件</translation>
    </message>
    <message>
        <source>Precision of parts</source>
        <translation>组件精度</translation>
    </message>
    <message>
        <source>Another precision for one part; --precision takes this form too. Repeatable.</source>
        <translation>为某个组件另设精度；--precision 也接受这种写法。可重复使用。</translation>
    </message>
    <message>
        <source>With fp8: give each linear layer&apos;s weight a scale, as ComfyUI loads it.</source>
        <translation>配合 fp8：按 ComfyUI 加载的方式，为每个线性层的权重附加缩放因子。</translation>
    </message>
    <message>
        <source>Rename keys; \1 is the first group. The globs see the new names.</source>
        <translation>重命名键；\1 是第一个分组。通配模式按新名称匹配。</translation>
    </message>
    <message>
        <source>Replaces %1</source>
        <translation>替换 %1</translation>
    </message>
    <message>
        <source>A tensor too large or too small for it: leave its precision; fail; saturate its values.</source>
        <translation>数值过大或过小的张量：保持其精度；失败；截断其值。</translation>
    </message>
    <message>
        <source>Leave out the auxiliary batch norms of SplitBN training.</source>
        <translation>丢弃 SplitBN 训练的辅助批归一化层。</translation>
    </message>
    <message>
        <source>In safetensors, write a tied tensor under every name, or the first.</source>
        <translation>在 safetensors 中，共享张量按每个名称各写一份，或只写第一个。</translation>
    </message>
    <message>
        <source>Write a tie that the metadata only records under every name; --tied all does too.</source>
        <translation>把仅记录在元数据中的共享以每个名称写入；--tied all 也会如此。</translation>
    </message>
    <message>
        <source>Write one part of a diffusion model: unet, vae, text-encoder, clip-l, clip-g, clip-h or t5.</source>
        <translation>写出扩散模型的一个组件：unet、vae、text-encoder、clip-l、clip-g、clip-h 或 t5。</translation>
    </message>
    <message>
        <source>Leave the extracted part its prefix.</source>
        <translation>保留所提取组件的前缀。</translation>
    </message>
    <message>
        <source>Leave a part out. Repeatable.</source>
        <translation>移除一个组件。可重复使用。</translation>
    </message>
    <message>
        <source>Take a part from another file, if names and shapes fit. Repeatable.</source>
        <translation>从另一文件取用一个组件，名称和形状须匹配。可重复使用。</translation>
    </message>
    <message>
        <source>Fix CLIP position ids</source>
        <translation>修复 CLIP 位置 ID</translation>
    </message>
    <message>
        <source>Restore CLIP&apos;s position_ids, which merging breaks.</source>
        <translation>还原因合并而损坏的 CLIP position_ids。</translation>
    </message>
    <message>
        <source>Exact name</source>
        <translation>指定文件名</translation>
    </message>
    <message>
        <source>Largest shard</source>
        <translation>分片上限</translation>
    </message>
    <message>
        <source>With a size such as 5GB, the output is Hugging Face shards and their index.</source>
        <translation>填写大小（如 5GB）后，将输出 Hugging Face 分片及其索引。</translation>
    </message>
    <message>
        <source>One file</source>
        <translation>单个文件</translation>
    </message>
    <message>
        <source>Cast floating tensors. Noise schedules stay; fp8 takes two or more dimensions; q8_0 and its kin write GGUF.</source>
        <translation>转换浮点张量。噪声调度保持不变；fp8 只用于二维及以上；q8_0 等会写出 GGUF。</translation>
    </message>
    <message>
        <source>fp16 halves the size of fp32. bf16 is as small, and keeps the range of fp32 but fewer digits. fp8 halves the size again, and costs quality. Those that start with q write GGUF.</source>
        <translation>fp16 的大小是 fp32 的一半。bf16 同样小，保留 fp32 的范围但位数更少。fp8 再减半，但会损失质量。以 q 开头的会写出 GGUF。</translation>
    </message>
    <message>
        <source>safetensors holds only tensors, so it loads fast and cannot run code. Choose PyTorch for programs that call torch.load, and GGUF for llama.cpp and ComfyUI-GGUF.</source>
        <translation>safetensors 只保存张量，因此加载快且不能运行代码。调用 torch.load 的程序请选 PyTorch，llama.cpp 和 ComfyUI-GGUF 请选 GGUF。</translation>
    </message>
    <message>
        <source>Wrap in state_dict</source>
        <translation>包装进 state_dict</translation>
    </message>
    <message>
        <source>Put torch output under the key state_dict; auto does for Stable Diffusion in a .ckpt.</source>
        <translation>将 torch 输出放在 state_dict 键下；auto 会对 .ckpt 中的 Stable Diffusion 这样做。</translation>
    </message>
    <message>
        <source>Older programs expect the weights of a PyTorch file under the key state_dict.</source>
        <translation>较旧的程序要求 PyTorch 文件的权重位于 state_dict 键下。</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>总是</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>Set metadata</source>
        <translation>设置元数据</translation>
    </message>
    <message>
        <source>Set an entry of the safetensors metadata. Repeatable.</source>
        <translation>设置 safetensors 元数据的一个条目。可重复使用。</translation>
    </message>
    <message>
        <source>KEY=VALUE, one on each line.</source>
        <translation>KEY=VALUE，每行一个。</translation>
    </message>
    <message>
        <source>Drop metadata</source>
        <translation>丢弃元数据</translation>
    </message>
    <message>
        <source>Leave out the metadata entries whose keys match. Repeatable.</source>
        <translation>丢弃键匹配的元数据条目。可重复使用。</translation>
    </message>
    <message>
        <source>Keep private metadata</source>
        <translation>保留隐私元数据</translation>
    </message>
    <message>
        <source>Drop all that may be private</source>
        <translation>丢弃所有可能隐私的内容</translation>
    </message>
    <message>
        <source>Also leave out the metadata that tells of the training data, such as its tags.</source>
        <translation>同时去掉与训练数据有关的元数据，例如标签。</translation>
    </message>
    <message>
        <source>The lowest</source>
        <translation>最低值</translation>
    </message>
    <message>
        <source>EMA weights if they are trained; EMA weights or fail; the plain ones; both; those that its own program loads.</source>
        <translation>已训练则用 EMA；必须用 EMA；普通权重；两者；其程序所加载的权重。</translation>
    </message>
    <message>
        <source>Those that its program loads</source>
        <translation>其程序所加载的权重</translation>
    </message>
    <message>
        <source>The highest</source>
        <translation>最高值</translation>
    </message>
    <message>
        <source>Every entry</source>
        <translation>所有条目</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>Forgive a tensor whose values all differ by at most this much, such as 1e-3.</source>
        <translation>若张量各值的差异均不超过此值（如 1e-3），则视为相同。</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>完全一致</translation>
    </message>
    <message>
        <source>Ignore prefixes</source>
        <translation>忽略前缀</translation>
    </message>
    <message>
        <source>Weights of A</source>
        <translation>A 的权重</translation>
    </message>
    <message>
        <source>As --ema, for A alone.</source>
        <translation>同 --ema，仅用于 A。</translation>
    </message>
    <message>
        <source>Model of A</source>
        <translation>A 的模型</translation>
    </message>
    <message>
        <source>As --weights, for A alone.</source>
        <translation>同 --weights，仅用于 A。</translation>
    </message>
    <message>
        <source>Where in the file the weights are.</source>
        <translation>权重在文件中的位置。</translation>
    </message>
    <message>
        <source>Weights of B</source>
        <translation>B 的权重</translation>
    </message>
    <message>
        <source>As --ema, for B alone.</source>
        <translation>同 --ema，仅用于 B。</translation>
    </message>
    <message>
        <source>Model of B</source>
        <translation>B 的模型</translation>
    </message>
    <message>
        <source>As --weights, for B alone.</source>
        <translation>同 --weights，仅用于 B。</translation>
    </message>
    <message>
        <source>Slim in place</source>
        <translation>原地精简</translation>
    </message>
    <message>
        <source>Move to the trash</source>
        <translation>移到回收站</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>The precision for {--save-inf} (float16).</source>
        <translation>{--save-inf} 使用的精度（float16）。</translation>
    </message>
    <message>
        <source>Keep the last</source>
        <translation>保留最近</translation>
    </message>
    <message>
        <source>Keep the best</source>
        <translation>保留最佳</translation>
    </message>
    <message>
        <source>All frameworks</source>
        <translation>所有框架</translation>
    </message>
    <message>
        <source>Include the runs of Lightning, timm, Hugging Face, DeepSpeed and others, and paired series.</source>
        <translation>包含 Lightning、timm、Hugging Face、DeepSpeed 等的实验以及成对的序列。</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Save to</source>
        <translation>保存到</translation>
    </message>
    <message>
        <source>Beside the supernet</source>
        <translation>超网文件旁</translation>
    </message>
    <message>
        <source>Salvage a damaged file</source>
        <translation>抢救损坏的文件</translation>
    </message>
    <message>
        <source>Recover every intact tensor of a file that is cut short or has a bad block. Lost values are never filled in.</source>
        <translation>从被截断或有坏块的文件中恢复所有完好的张量。绝不会填补丢失的值。</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>新名称</translation>
    </message>
    <message>
        <source>Drop entries</source>
        <translation>丢弃条目</translation>
    </message>
    <message>
        <source>Paths such as hyper_parameters/logger, one on each line.</source>
        <translation>路径（如 hyper_parameters/logger），每行一个。</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>保存为</translation>
    </message>
    <message>
        <source>Keep as it is</source>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>Also taken from -o&apos;s extension. Here and elsewhere, the first is the default.</source>
        <translation>也可由 -o 的扩展名决定。与别处一样，第一项为默认值。</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>写出</translation>
    </message>
    <message>
        <source>One file, or a folder for from_pretrained. By default a model folder gives a folder.</source>
        <translation>单个文件，或供 from_pretrained 使用的文件夹。默认情况下模型文件夹生成文件夹。</translation>
    </message>
    <message>
        <source>A folder has the config and the tokenizer too, as from_pretrained needs them. By default a model folder gives a folder, and a file gives a file.</source>
        <translation>文件夹还包含 from_pretrained 所需的配置和分词器。默认情况下模型文件夹生成文件夹，文件生成文件。</translation>
    </message>
    <message>
        <source>Like the input</source>
        <translation>与输入相同</translation>
    </message>
    <message>
        <source>A model folder</source>
        <translation>模型文件夹</translation>
    </message>
    <message>
        <source>The output file, whose extension chooses the format, or DIR/ for a model folder.</source>
        <translation>输出文件（扩展名决定格式），或用 DIR/ 表示模型文件夹。</translation>
    </message>
    <message>
        <source>If it exists</source>
        <translation>若已存在</translation>
    </message>
    <message>
        <source>Report a problem</source>
        <translation>报错</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>The original</source>
        <translation>原文件</translation>
    </message>
    <message>
        <source>Let the output take the input&apos;s place, once it is verified. delete asks first.</source>
        <translation>校验后用输出取代输入。delete 会先询问。</translation>
    </message>
    <message>
        <source>The output then takes the original&apos;s name, so that previews and other files beside it still belong to it. This choice is never remembered.</source>
        <translation>输出将沿用原文件的名称，因此预览图等附属文件仍与其对应。此选择不会被记住。</translation>
    </message>
    <message>
        <source>Stays</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Goes to the trash</source>
        <translation>移入回收站</translation>
    </message>
    <message>
        <source>Is deleted</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Hash in the name</source>
        <translation>文件名含哈希值</translation>
    </message>
    <message>
        <source>Put the start of the file&apos;s SHA-256 in its name, as torch.hub checks it.</source>
        <translation>将文件 SHA-256 的开头几位写入文件名，供 torch.hub 校验。</translation>
    </message>
    <message>
        <source>Remove prefix</source>
        <translation>去除前缀</translation>
    </message>
    <message>
        <source>Remove a wrapper such as net. from the start of the names, before any renaming.</source>
        <translation>在重命名之前，从名称开头去除 net. 之类的包装。</translation>
    </message>
    <message>
        <source>LoRA</source>
        <translation>LoRA</translation>
    </message>
    <message>
        <source>Bake in a LoRA: a file, or PEFT&apos;s folder. Repeatable.</source>
        <translation>合并一个 LoRA：文件或 PEFT 的文件夹。可重复。</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>The strength of the LoRA before it (1).</source>
        <translation>它前面那个 LoRA 的强度（1）。</translation>
    </message>
    <message>
        <source>Rank of a LoRA</source>
        <translation>LoRA 的秩</translation>
    </message>
    <message>
        <source>Shrink a LoRA to the best approximation of this rank.</source>
        <translation>将 LoRA 缩小为此秩下的最佳近似。</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>The output file, or DIR/ for a model folder. By default it is named after the input, beside that.</source>
        <translation>输出文件，或用 DIR/ 表示模型文件夹。默认按输入命名并放在其旁边。</translation>
    </message>
    <message>
        <source>Config and tokenizer from</source>
        <translation>配置和分词器来自</translation>
    </message>
    <message>
        <source>Take a model folder&apos;s config, tokenizer and other files from this folder.</source>
        <translation>从此文件夹获取模型文件夹的配置、分词器和其他文件。</translation>
    </message>
    <message>
        <source>The input&apos;s own</source>
        <translation>输入自带的</translation>
    </message>
    <message>
        <source>Only files that shrink</source>
        <translation>仅限会变小的文件</translation>
    </message>
    <message>
        <source>Widen no tensor, and skip an input that would not become smaller.</source>
        <translation>不提高任何张量的精度，并跳过不会变小的输入。</translation>
    </message>
    <message>
        <source>Only pickles</source>
        <translation>仅限 pickle</translation>
    </message>
    <message>
        <source>Skip an input that holds no pickle, such as a safetensors file.</source>
        <translation>跳过不含 pickle 的输入，例如 safetensors 文件。</translation>
    </message>
    <message>
        <source>Write Hugging Face shards and their index: 2GB, 500MB. In a folder it is 5GB.</source>
        <translation>写出 Hugging Face 分片及其索引：2GB、500MB。文件夹中为 5GB。</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>GPU (CUDA)</source>
        <translation>GPU (CUDA)</translation>
    </message>
    <message>
        <source>Skip an input whose output exists.</source>
        <translation>跳过已有输出的输入。</translation>
    </message>
    <message>
        <source>How many files to convert at once (2).</source>
        <translation>同时转换的文件数（2）。</translation>
    </message>
    <message>
        <source>Go on to convert each new checkpoint in the folders, once it is complete.</source>
        <translation>持续监视文件夹，每个新检查点写完后即进行转换。</translation>
    </message>
    <message>
        <source>Start from a preset, such as publish-fp16. Flags override it.</source>
        <translation>以预设（如 publish-fp16）为基础。命令行选项优先于预设。</translation>
    </message>
    <message>
        <source>Turn off what a preset turns on.</source>
        <translation>关闭预设开启的选项。</translation>
    </message>
    <message>
        <source>Save these options as a preset, also with --dry-run or without an input.</source>
        <translation>将这些选项保存为预设，使用 --dry-run 或没有输入时也会保存。</translation>
    </message>
    <message>
        <source>Would write %1 (%2)</source>
        <translation>将写入 %1 (%2)</translation>
    </message>
    <message>
        <source>--safetensors contradicts the extension of %1.</source>
        <translation>--safetensors 与 %1 的扩展名矛盾。</translation>
    </message>
    <message>
        <source>Verified: %1 (%2)</source>
        <translation>已验证：%1 (%2)</translation>
    </message>
    <message>
        <source>No checkpoint was given.</source>
        <translation>未指定检查点。</translation>
    </message>
    <message>
        <source>Name one with --checkpoint.</source>
        <translation>请用 --checkpoint 指定一个。</translation>
    </message>
    <message>
        <source>-p fp32 changes nothing, so tensors such as &quot;%1&quot; stay %2 (%3). &quot;tare convert --precision fp32&quot; widens them.</source>
        <translation>-p fp32 不做任何改变，因此“%1”等张量仍为 %2（%3）。“tare convert --precision fp32”可提升其精度。</translation>
    </message>
    <message>
        <source>Stand in for timm&apos;s clean_checkpoint.py: bare weights, with a hash in the name.</source>
        <translation>替代 timm 的 clean_checkpoint.py：只留权重，文件名含哈希值。</translation>
    </message>
    <message>
        <source>The training checkpoint.</source>
        <translation>训练检查点。</translation>
    </message>
    <message>
        <source>The output&apos;s name or folder. By default it goes into the current folder.</source>
        <translation>输出的文件名或文件夹。默认写入当前文件夹。</translation>
    </message>
    <message>
        <source>Take the plain weights even if there are EMA weights.</source>
        <translation>即使有 EMA 权重，也取普通权重。</translation>
    </message>
    <message>
        <source>Put no hash in the name.</source>
        <translation>文件名中不加哈希值。</translation>
    </message>
    <message>
        <source>Write safetensors instead of a PyTorch file.</source>
        <translation>写出 safetensors，而非 PyTorch 文件。</translation>
    </message>
    <message>
        <source>Stand in for the Stable Diffusion converter script: precision and EMA.</source>
        <translation>替代 Stable Diffusion 转换脚本：处理精度和 EMA。</translation>
    </message>
    <message>
        <source>The checkpoint (model.ckpt). The output goes beside it.</source>
        <translation>检查点（model.ckpt）。输出放在它旁边。</translation>
    </message>
    <message>
        <source>fp32 and full change nothing.</source>
        <translation>fp32 和 full 不做任何改变。</translation>
    </message>
    <message>
        <source>Keep all; only the EMA weights (two spellings); only the plain ones.</source>
        <translation>全部保留；仅 EMA 权重（两种写法）；仅普通权重。</translation>
    </message>
    <message>
        <source>the top level</source>
        <translation>顶层</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>%1, %2 parameters</source>
        <translation>%1，%2 参数</translation>
    </message>
    <message>
        <source>Plain weights</source>
        <translation>普通权重</translation>
    </message>
    <message>
        <source>EMA weights</source>
        <translation>EMA 权重</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>%1, saved by %2</source>
        <translation>%1，由 %2 保存</translation>
    </message>
    <message>
        <source>no weights found</source>
        <translation>未找到权重</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>unused storage</source>
        <translation>未使用的存储区</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>refused by weights_only loading; DANGEROUS</source>
        <translation>weights_only 加载会拒绝；危险</translation>
    </message>
    <message>
        <source>refused by weights_only loading</source>
        <translation>weights_only 加载会拒绝</translation>
    </message>
    <message>
        <source>It holds a path or a token.</source>
        <translation>其中含有路径或令牌。</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>零值</translation>
    </message>
    <message>
        <source>NaN</source>
        <translation>NaN</translation>
    </message>
    <message>
        <source>Infinite</source>
        <translation>无穷值</translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation>最大误差</translation>
    </message>
    <message>
        <source>Relative error</source>
        <translation>相对误差</translation>
    </message>
    <message>
        <source>Overflowing</source>
        <translation>溢出</translation>
    </message>
    <message>
        <source>Become zero</source>
        <translation>变为零</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Hashes of %1</source>
        <translation>%1 的哈希值</translation>
    </message>
    <message>
        <source>--precision needs --stats.</source>
        <translation>--precision 需要与 --stats 一起使用。</translation>
    </message>
    <message>
        <source>Give exactly one file.</source>
        <translation>请指定且只指定一个文件。</translation>
    </message>
    <message>
        <source>Code that the pickle names; Tare runs none of it</source>
        <translation>pickle 引用的代码；Tare 一概不运行</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>元数据</translation>
    </message>
    <message>
        <source>Other entries</source>
        <translation>其他条目</translation>
    </message>
    <message>
        <source>Metadata that may be private</source>
        <translation>可能涉及隐私的元数据</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Show what a checkpoint holds.</source>
        <translation>显示检查点的内容。</translation>
    </message>
    <message>
        <source>Also read every tensor, check its CRC, and give the SHA-256 of its values.</source>
        <translation>同时读取每个张量，校验其 CRC，并给出其数值的 SHA-256。</translation>
    </message>
    <message>
        <source>Also give the file&apos;s SHA-256, and the AutoV1, V2 and V3 that model sites use.</source>
        <translation>同时给出文件的 SHA-256，以及模型网站使用的 AutoV1、V2 和 V3。</translation>
    </message>
    <message>
        <source>Also read every tensor, and give its range, mean, deviation, zeros, NaN and inf.</source>
        <translation>同时读取每个张量，并给出其范围、均值、标准差、零值、NaN 和 inf。</translation>
    </message>
    <message>
        <source>With --stats: the error that a cast to this precision would cause.</source>
        <translation>配合 --stats：转换为此精度会造成的误差。</translation>
    </message>
    <message>
        <source>Print the result as JSON.</source>
        <translation>以 JSON 格式输出结果。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Tare takes the packaging off a trained model, without running anything in it.</source>
        <translation>Tare 为训练好的模型去掉包装，且不运行其中的任何内容。</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>用法：%1</translation>
    </message>
    <message>
        <source>&quot;tare COMMAND --help&quot; has the options and examples; tare-gui is the window.</source>
        <translation>选项和示例见“tare COMMAND --help”；图形界面是 tare-gui。</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>示例：</translation>
    </message>
    <message>
        <source>See &quot;%1 --help&quot;.</source>
        <translation>请参阅“%1 --help”。</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>没有“%1”这个命令。</translation>
    </message>
    <message>
        <source>Show what would be written, and write nothing.</source>
        <translation>显示将要写入的内容，但不实际写入。</translation>
    </message>
    <message>
        <source>Replace an output that exists. An input is never replaced.</source>
        <translation>替换已存在的输出。绝不会替换输入。</translation>
    </message>
    <message>
        <source>Write the output even where Tare expects it to be wrong. An input is never replaced.</source>
        <translation>即使 Tare 认为输出有误也照样写入。输入永远不会被替换。</translation>
    </message>
    <message>
        <source>Keep the entries whose keys match, though they hold a path or a token. Repeatable.</source>
        <translation>保留键匹配的条目，即使其中含有路径或令牌。可重复。</translation>
    </message>
    <message>
        <source>Paths and tokens are always left out. This also drops what tells of the training data, such as its tags.</source>
        <translation>路径和令牌总会被去掉。此项还会丢弃与训练数据有关的内容，例如标签。</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Where the arithmetic is done. The results are the same.</source>
        <translation>在哪里进行运算。结果相同。</translation>
    </message>
    <message>
        <source>Where the weights are, such as model/state_dict; / is the top level.</source>
        <translation>权重所在的位置，如 model/state_dict；/ 表示顶层。</translation>
    </message>
    <message>
        <source>Give exactly one folder.</source>
        <translation>请指定且只指定一个文件夹。</translation>
    </message>
    <message>
        <source>trash</source>
        <translation>移到回收站</translation>
    </message>
    <message>
        <source>remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>slim</source>
        <translation>精简</translation>
    </message>
    <message>
        <source>keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>included with --all</source>
        <translation>加 --all 可包括在内</translation>
    </message>
    <message>
        <source>Some files stay because of a doubt. If you know better, --force lets them go.</source>
        <translation>部分文件因存在疑问而保留。如果确定无妨，可用 --force 一并处理。</translation>
    </message>
    <message>
        <source>There is nothing to do.</source>
        <translation>没有需要处理的内容。</translation>
    </message>
    <message>
        <source>This frees %1, but only once the trash is emptied.</source>
        <translation>这将释放 %1，但要清空回收站后才会释放。</translation>
    </message>
    <message>
        <source>This frees %1, and cannot be undone.</source>
        <translation>这将释放 %1，且无法撤销。</translation>
    </message>
    <message>
        <source>warning: %1: %2</source>
        <translation>警告：%1：%2</translation>
    </message>
    <message>
        <source>error: %1 Nothing more is touched in %2.</source>
        <translation>错误：%1 不再改动 %2 中的任何内容。</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>Kept %1: %2</source>
        <translation>已保留 %1：%2</translation>
    </message>
    <message>
        <source>There is no answer, so nothing was changed.</source>
        <translation>未收到回答，因此未做任何更改。</translation>
    </message>
    <message>
        <source>To go on without a question, give --yes.</source>
        <translation>要不经询问直接继续，请加上 --yes。</translation>
    </message>
    <message>
        <source>Answer y or n.</source>
        <translation>请回答 y 或 n。</translation>
    </message>
    <message>
        <source>Emptying the trash will free %1.</source>
        <translation>清空回收站将释放 %1。</translation>
    </message>
    <message>
        <source>Freed %1.</source>
        <translation>已释放 %1。</translation>
    </message>
    <message>
        <source>Remove or slim the older checkpoints of training runs. The latest and the best stay.</source>
        <translation>删除或精简训练实验中较旧的检查点。最新的和最佳的会保留。</translation>
    </message>
    <message>
        <source>Keep the older ones, but without their optimizer and cast. This cannot be undone.</source>
        <translation>保留较旧的检查点，但丢弃其优化器并转换精度。此操作无法撤销。</translation>
    </message>
    <message>
        <source>Keep the last N of each series (1).</source>
        <translation>每个系列保留最近 N 个（1）。</translation>
    </message>
    <message>
        <source>Keep the N best of each series by their scores, as average --best takes them (1).</source>
        <translation>按 average --best 的选法，每个系列保留得分最佳的 N 个（1）。</translation>
    </message>
    <message>
        <source>Also take the files that would stay because of a doubt. A damaged latest still stops it.</source>
        <translation>因疑问而保留的文件也一并处理。最新的检查点损坏时仍会停止。</translation>
    </message>
    <message>
        <source>Move files to the system&apos;s trash. That frees nothing until it is emptied.</source>
        <translation>将文件移到系统回收站。清空回收站之前不会释放空间。</translation>
    </message>
    <message>
        <source>Do not ask.</source>
        <translation>不询问。</translation>
    </message>
    <message>
        <source>Verify the latest checkpoints and show the plan, but change nothing.</source>
        <translation>验证最新的检查点并显示计划，但不做任何更改。</translation>
    </message>
    <message>
        <source>%1 is moved to two places.</source>
        <translation>%1 被移到了两个位置。</translation>
    </message>
    <message>
        <source>It loads with weights_only=False, and imports: %1</source>
        <translation>该文件需用 weights_only=False 加载，并会导入：%1</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>丢失</translation>
    </message>
    <message>
        <source>-o names a file, not a folder.</source>
        <translation>-o 用于指定文件，而非文件夹。</translation>
    </message>
    <message>
        <source>Mend a checkpoint that no longer loads because its classes moved, or salvage a damaged one.</source>
        <translation>修复因类的位置变动而无法加载的检查点，或抢救损坏的检查点。</translation>
    </message>
    <message>
        <source>Recover the intact tensors of a file that is cut short or has a bad block.</source>
        <translation>从被截断或有坏块的文件中恢复完好的张量。</translation>
    </message>
    <message>
        <source>The output. By default it is STEM-new.EXT, beside the input.</source>
        <translation>输出文件。默认为输入文件旁的 STEM-new.EXT。</translation>
    </message>
    <message>
        <source>Give a module or a class a new name. The most specific move wins.</source>
        <translation>为模块或类指定新名称。以最具体的移动规则为准。</translation>
    </message>
    <message>
        <source>Remove an entry, and the data that only it uses. With neither option, a known repair is made.</source>
        <translation>移除一个条目及仅由它使用的数据。两个选项都未指定时，执行已知的修复方案。</translation>
    </message>
    <message>
        <source>%1 For %2, use &quot;tare convert&quot;.</source>
        <translation>%1 要使用 %2，请改用“tare convert”。</translation>
    </message>
    <message>
        <source>%1 To write it all the same, add --force.</source>
        <translation>%1 如仍要写入，请加上 --force。</translation>
    </message>
    <message>
        <source>error: %1 (working on %2)</source>
        <translation>错误：%1（处理 %2 时）</translation>
    </message>
    <message>
        <source>%1 -&gt; %2 (%3, %4 parameters), verified</source>
        <translation>%1 -&gt; %2（%3，%4 参数），已验证</translation>
    </message>
    <message>
        <source>%1 would become %2 (%3, %4 parameters)</source>
        <translation>%1 将变为 %2（%3，%4 参数）</translation>
    </message>
    <message>
        <source>Give the checkpoint, or the config and then the checkpoint, before --channel-cfgs.</source>
        <translation>请在 --channel-cfgs 之前指定检查点，或依次指定配置文件和检查点。</translation>
    </message>
    <message>
        <source>Split a slimmable supernet of mmrazor 0.x into checkpoint_1.pth, checkpoint_2.pth and so on.</source>
        <translation>将 mmrazor 0.x 的 slimmable 超网拆分为 checkpoint_1.pth、checkpoint_2.pth 等。</translation>
    </message>
    <message>
        <source>The channel files, in the order of training. By default, those that the checkpoint or CONFIG names.</source>
        <translation>通道文件，按训练顺序排列。默认使用检查点或 CONFIG 中指定的文件。</translation>
    </message>
    <message>
        <source>Where the subnets go. By default, the current folder.</source>
        <translation>子网的保存位置。默认为当前文件夹。</translation>
    </message>
    <message>
        <source>-o names a folder, but {--layout file} asks for a file.</source>
        <translation>-o 指定的是文件夹，但 {--layout file} 要求文件。</translation>
    </message>
    <message>
        <source>To put files into a folder, use {--out-dir}.</source>
        <translation>要把文件放入文件夹，请使用 {--out-dir}。</translation>
    </message>
    <message>
        <source>{--layout folder} contradicts the extension of %1.</source>
        <translation>{--layout folder} 与 %1 的扩展名矛盾。</translation>
    </message>
    <message>
        <source>GGUF is one file, and no folder.</source>
        <translation>GGUF 是单个文件，不是文件夹。</translation>
    </message>
    <message>
        <source>A model folder has fixed names and flat weights, so %1 cannot be used.</source>
        <translation>模型文件夹的名称固定且权重是扁平的，因此不能使用 %1。</translation>
    </message>
    <message>
        <source>{--files-from} takes a folder that exists, and %1 is none.</source>
        <translation>{--files-from} 需要一个存在的文件夹，而 %1 不是。</translation>
    </message>
    <message>
        <source>Its output would be %1, but that is another model, and is never replaced.</source>
        <translation>其输出将是 %1，但那是另一个模型，绝不会被替换。</translation>
    </message>
    <message>
        <source>It is the output of %1.</source>
        <translation>它是 %1 的输出。</translation>
    </message>
    <message>
        <source>Its output %1 is also that of %2.</source>
        <translation>其输出 %1 同时也是 %2 的输出。</translation>
    </message>
    <message>
        <source>Convert it on its own to another name, or put hashes in the names ({--hash-name}).</source>
        <translation>请单独转换并另取名称，或在文件名中加入哈希值（{--hash-name}）。</translation>
    </message>
    <message>
        <source>It is a GGUF file, which is decoded only if it is given by name.</source>
        <translation>这是 GGUF 文件，只有单独指定时才会解码。</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>A channel file gives each layer&apos;s name, and under it out_channels and raw_out_channels.</source>
        <translation>通道文件应列出各层的名称，并在其下给出 out_channels 和 raw_out_channels。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no channel counts under it.</source>
        <translation>“%1”下没有通道数。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lacks %2.</source>
        <translation>“%1”缺少 %2。</translation>
    </message>
    <message>
        <source>It is a channel file of mmrazor 1.x: it lists units, not layers.</source>
        <translation>这是 mmrazor 1.x 的通道文件：它列出的是单元，而不是层。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is there twice.</source>
        <translation>“%1”出现了两次。</translation>
    </message>
    <message>
        <source>%1 of &quot;%2&quot; is &quot;%3&quot;, not a number of channels.</source>
        <translation>“%2”的 %1 是“%3”，不是通道数。</translation>
    </message>
    <message>
        <source>A second document starts here.</source>
        <translation>此处开始了第二个文档。</translation>
    </message>
    <message>
        <source>It lists no layers.</source>
        <translation>该文件未列出任何层。</translation>
    </message>
    <message>
        <source>This is not valid YAML (%1).</source>
        <translation>这不是有效的 YAML（%1）。</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>无法读取：%1。</translation>
    </message>
    <message>
        <source>Check the permissions, or use another folder.</source>
        <translation>请检查权限，或使用其他文件夹。</translation>
    </message>
    <message>
        <source>It is a part of %1.</source>
        <translation>它是 %1 的一部分。</translation>
    </message>
    <message>
        <source>It is a link to a folder.</source>
        <translation>这是指向文件夹的链接。</translation>
    </message>
    <message>
        <source>It is a link that leads to no file.</source>
        <translation>这是一个链接，但未指向任何文件。</translation>
    </message>
    <message>
        <source>It is not a regular file.</source>
        <translation>这不是常规文件。</translation>
    </message>
    <message>
        <source>It is the same file as %1.</source>
        <translation>它与 %1 是同一个文件。</translation>
    </message>
    <message>
        <source>Clean, same precision</source>
        <translation>清理，精度不变</translation>
    </message>
    <message>
        <source>Make safe</source>
        <translation>转为安全格式</translation>
    </message>
    <message>
        <source>Save space</source>
        <translation>节省空间</translation>
    </message>
    <message>
        <source>Publish fp16</source>
        <translation>发布 fp16</translation>
    </message>
    <message>
        <source>Publish bf16</source>
        <translation>发布 bf16</translation>
    </message>
    <message>
        <source>For torch.hub, with hash</source>
        <translation>用于 torch.hub，含哈希值</translation>
    </message>
    <message>
        <source>For fine-tuning, no EMA</source>
        <translation>用于微调，无 EMA</translation>
    </message>
    <message>
        <source>Diffusion fp16, VAE kept</source>
        <translation>扩散模型 fp16，VAE 不变</translation>
    </message>
    <message>
        <source>There is no preset and no file called &quot;%1&quot;.</source>
        <translation>没有名为“%1”的预设或文件。</translation>
    </message>
    <message>
        <source>These presets exist: %1.</source>
        <translation>现有的预设：%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the name of a built-in preset, or cannot be that of a file.</source>
        <translation>“%1”是内置预设的名称，或不能用作文件名。</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>请选择其他名称。</translation>
    </message>
    <message>
        <source>It exists and is not a preset, so it is not replaced.</source>
        <translation>该文件已存在且不是预设，因此不会被替换。</translation>
    </message>
    <message>
        <source>It changed after Tare had looked at it.</source>
        <translation>该文件在 Tare 查看之后发生了变化。</translation>
    </message>
    <message>
        <source>Wait until the program that writes it has finished, then try again.</source>
        <translation>请等待写入它的程序结束后重试。</translation>
    </message>
    <message>
        <source>It holds no weights.</source>
        <translation>该文件不含权重。</translation>
    </message>
    <message>
        <source>If it is not the latest checkpoint, move it out of the folder.</source>
        <translation>如果它不是最新的检查点，请将其移出文件夹。</translation>
    </message>
    <message>
        <source>It cannot be removed: %1.</source>
        <translation>无法删除：%1。</translation>
    </message>
    <message>
        <source>Check the permissions of its folder.</source>
        <translation>请检查其所在文件夹的权限。</translation>
    </message>
    <message>
        <source>Its path is not valid text, which the trash needs, so it stays.</source>
        <translation>其路径不是回收站所需的有效文本，因此保留。</translation>
    </message>
    <message>
        <source>Rename its folder, or delete it without the trash.</source>
        <translation>请重命名其文件夹，或不经回收站直接删除。</translation>
    </message>
    <message>
        <source>It cannot be moved to the trash (%1), and stays.</source>
        <translation>无法移到回收站（%1），文件仍保留。</translation>
    </message>
    <message>
        <source>Its disk may have no trash. To free the space, delete it without the trash.</source>
        <translation>其所在磁盘可能没有回收站。要释放空间，请不经回收站直接删除。</translation>
    </message>
    <message>
        <source>The trash would have to take %1, but keeps only %2 more before it deletes for good.</source>
        <translation>回收站需要容纳 %1，但再存入超过 %2 就会永久删除内容。</translation>
    </message>
    <message>
        <source>Empty the trash or allow it more space, or delete without the trash.</source>
        <translation>请清空回收站或增大其容量，或不经回收站直接删除。</translation>
    </message>
    <message>
        <source>It is no longer in the trash.</source>
        <translation>它已不在回收站中。</translation>
    </message>
    <message>
        <source>Another file has its name now.</source>
        <translation>该名称已被另一个文件占用。</translation>
    </message>
    <message>
        <source>Rename that file, and try again.</source>
        <translation>请重命名该文件后重试。</translation>
    </message>
    <message>
        <source>%1 written</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>%1 freed</source>
        <translation>已释放 %1</translation>
    </message>
    <message>
        <source>%1 waiting in the trash</source>
        <translation>%1 仍在回收站</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>It has NaN weights, in %1.</source>
        <translation>该文件的权重含有 NaN，位于 %1。</translation>
    </message>
    <message>
        <source>Its training may have diverged: use an earlier checkpoint.</source>
        <translation>训练可能已发散：请使用更早的检查点。</translation>
    </message>
    <message>
        <source>It has infinite weights, in %1.</source>
        <translation>该文件的权重含有无穷值，位于 %1。</translation>
    </message>
    <message>
        <source>A cast may have overflowed: convert it again from the original.</source>
        <translation>转换精度时可能发生了溢出：请从原文件重新转换。</translation>
    </message>
    <message>
        <source>Its name has the hash %1, but its SHA-256 starts with %2.</source>
        <translation>其文件名中的哈希值是 %1，但其 SHA-256 以 %2 开头。</translation>
    </message>
    <message>
        <source>It was changed or damaged after it was named: get it again.</source>
        <translation>该文件在命名后被改动或损坏：请重新获取。</translation>
    </message>
    <message>
        <source>Its tensors do not match %1 in its metadata.</source>
        <translation>其张量与元数据中的 %1 不符。</translation>
    </message>
    <message>
        <source>They were changed or damaged since it was written: get it again.</source>
        <translation>它们在写入后被修改或损坏：请重新获取。</translation>
    </message>
    <message>
        <source>The check was cancelled.</source>
        <translation>检查已取消。</translation>
    </message>
    <message>
        <source>It is intact, and matches the hash in its name.</source>
        <translation>该文件完好，且与文件名中的哈希值相符。</translation>
    </message>
    <message>
        <source>It is intact, and matches its checksums.</source>
        <translation>该文件完好，且与其校验和相符。</translation>
    </message>
    <message>
        <source>It is complete. It has no checksums, so a changed byte would not show.</source>
        <translation>该文件完整。但它没有校验和，字节即使被改动也无法发现。</translation>
    </message>
    <message>
        <source>A salvage would recover %1 of its %2 tensors.</source>
        <translation>抢救可恢复其 %2 个张量中的 %1 个。</translation>
    </message>
    <message>
        <source>It is not valid JSON, so the best checkpoint is unknown.</source>
        <translation>该文件不是有效的 JSON，因此无法确定最佳检查点。</translation>
    </message>
    <message>
        <source>If it is still being written, wait.</source>
        <translation>如果它仍在写入，请稍候。</translation>
    </message>
    <message>
        <source>%1 leads to another folder; the %2 beside it is kept too.</source>
        <translation>%1 指向其他文件夹；它旁边的 %2 也会保留。</translation>
    </message>
    <message>
        <source>It points at &quot;%1&quot;, which is not among the checkpoints beside it.</source>
        <translation>该文件指向“%1”，但旁边的检查点中没有这一项。</translation>
    </message>
    <message>
        <source>Point it at the latest checkpoint, or delete it.</source>
        <translation>请将它指向最新的检查点，或将它删除。</translation>
    </message>
    <message>
        <source>The latest is said to be %1, but %2 is newer. Both are kept.</source>
        <translation>记录中最新的是 %1，但 %2 更新。两者都会保留。</translation>
    </message>
    <message>
        <source>the checkpoint that its run would have saved next is not there</source>
        <translation>其实验接下来应保存的检查点不存在</translation>
    </message>
    <message>
        <source>it was written after %1</source>
        <translation>它的写入时间晚于 %1</translation>
    </message>
    <message>
        <source>nothing tells whether its %1 is better low or high</source>
        <translation>无法判断其 %1 越低越好还是越高越好</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 为 %2</translation>
    </message>
    <message>
        <source>the files have no score to rank them by</source>
        <translation>这些文件没有可用于排名的得分</translation>
    </message>
    <message>
        <source>its run may keep its best few, and the files do not say which</source>
        <translation>其实验可能只保留最佳的几个，而文件未说明是哪些</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>这是一个文件夹。</translation>
    </message>
    <message>
        <source>It is too large for a text file of settings: the limit is %1.</source>
        <translation>作为设置文本文件，它太大了：上限为 %1。</translation>
    </message>
    <message>
        <source>It is a link, or has other names, so it is not rewritten.</source>
        <translation>该文件是链接或另有其他名称，因此不会被重写。</translation>
    </message>
    <message>
        <source>older than the latest</source>
        <translation>早于最新检查点</translation>
    </message>
    <message>
        <source>the latest</source>
        <translation>最新</translation>
    </message>
    <message>
        <source>stands for the latest</source>
        <translation>代表最新检查点</translation>
    </message>
    <message>
        <source>newer than the latest</source>
        <translation>晚于最新检查点</translation>
    </message>
    <message>
        <source>one of the last</source>
        <translation>最近几个之一</translation>
    </message>
    <message>
        <source>the one written last</source>
        <translation>最后写入的</translation>
    </message>
    <message>
        <source>the best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>may be the best</source>
        <translation>可能是最佳</translation>
    </message>
    <message>
        <source>a link</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>a link leads to it</source>
        <translation>有链接指向它</translation>
    </message>
    <message>
        <source>not part of a numbered series</source>
        <translation>不属于编号系列</translation>
    </message>
    <message>
        <source>a subnet of another width</source>
        <translation>另一宽度的子网</translation>
    </message>
    <message>
        <source>this kind of run is not included</source>
        <translation>未包括此类实验</translation>
    </message>
    <message>
        <source>its run is left whole</source>
        <translation>所属实验整体保留</translation>
    </message>
    <message>
        <source>cannot be slimmed</source>
        <translation>无法精简</translation>
    </message>
    <message>
        <source>the last that training can resume from</source>
        <translation>可用于恢复训练的最后一个</translation>
    </message>
    <message>
        <source>an adapter names it as its base</source>
        <translation>某个适配器以它为基础模型</translation>
    </message>
    <message>
        <source>may belong to another run</source>
        <translation>可能属于另一个实验</translation>
    </message>
    <message>
        <source>Tare cannot tell what it is</source>
        <translation>Tare 无法判断它是什么</translation>
    </message>
    <message>
        <source>a link that cannot be followed may lead to it</source>
        <translation>某个无法跟随的链接可能指向它</translation>
    </message>
    <message>
        <source>a result to choose among, which goes only if it is ticked in the window</source>
        <translation>供挑选的结果，只有在窗口中勾选才会删除</translation>
    </message>
    <message>
        <source>no later checkpoint is sound</source>
        <translation>其后没有完好的检查点</translation>
    </message>
    <message>
        <source>the last sound one before training diverged</source>
        <translation>训练发散前最后一个完好的</translation>
    </message>
    <message>
        <source>the best file, which may be its copy, is damaged</source>
        <translation>最佳文件已损坏，且可能是它的副本</translation>
    </message>
    <message>
        <source>changed since the plan was made</source>
        <translation>制定计划后已变化</translation>
    </message>
    <message>
        <source>what the trainer did not write stays: %1</source>
        <translation>非训练器写入的内容保留：%1</translation>
    </message>
    <message>
        <source>it has other names, and frees nothing while one is left</source>
        <translation>另有其他名称，只要还剩一个就不会释放空间</translation>
    </message>
    <message>
        <source>Correct the file, or save it again.</source>
        <translation>请更正该文件，或重新保存。</translation>
    </message>
    <message>
        <source>a list of texts in quotes</source>
        <translation>带引号文本的列表</translation>
    </message>
    <message>
        <source>a text in quotes</source>
        <translation>带引号的文本</translation>
    </message>
    <message>
        <source>It is not a JSON object of settings.</source>
        <translation>该文件不是由设置项组成的 JSON 对象。</translation>
    </message>
    <message>
        <source>It is not valid JSON, at line %1.</source>
        <translation>该文件不是有效的 JSON，错误在第 %1 行。</translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot;. These exist: %2.</source>
        <translation>没有“%1”这个设置项。现有的设置项：%2。</translation>
    </message>
    <message>
        <source>It has version %1, so a newer Tare wrote it.</source>
        <translation>该文件的版本为 %1，是由更新的 Tare 写入的。</translation>
    </message>
    <message>
        <source>Update Tare.</source>
        <translation>请更新 Tare。</translation>
    </message>
    <message>
        <source>Give the channel files yourself, in the order of training ({--channel-cfgs}).</source>
        <translation>请按训练顺序自行指定通道文件（{--channel-cfgs}）。</translation>
    </message>
    <message>
        <source>line %1: %2 is computed, and Tare runs no code.</source>
        <translation>第 %1 行：%2 需要计算得出，而 Tare 不运行代码。</translation>
    </message>
    <message>
        <source>It names a single channel file, so one subnet was trained and there is nothing to split.</source>
        <translation>该文件只指定了一个通道文件，即只训练了一个子网，无需拆分。</translation>
    </message>
    <message>
        <source>Use the checkpoint as it is.</source>
        <translation>请直接使用该检查点。</translation>
    </message>
    <message>
        <source>Its _base_ files inherit from each other in a circle.</source>
        <translation>其 _base_ 文件存在循环继承。</translation>
    </message>
    <message>
        <source>It was trained with these channel files, which are not to be found: %1.</source>
        <translation>找不到它训练时使用的这些通道文件：%1。</translation>
    </message>
    <message>
        <source>It does not record its channel files.</source>
        <translation>该文件未记录其通道文件。</translation>
    </message>
    <message>
        <source>It has no list under algorithm.channel_cfg.</source>
        <translation>该文件的 algorithm.channel_cfg 下没有列表。</translation>
    </message>
    <message>
        <source>No channel file was given.</source>
        <translation>未指定通道文件。</translation>
    </message>
    <message>
        <source>Check the path.</source>
        <translation>请检查路径。</translation>
    </message>
    <message>
        <source>The directory or an entry&apos;s header of its zip archive is unreadable.</source>
        <translation>其 zip 压缩包的目录或某个条目的头部无法读取。</translation>
    </message>
    <message>
        <source>It is cut short: its zip archive ends before its directory.</source>
        <translation>该文件被截断：其 zip 压缩包在目录之前就结束了。</translation>
    </message>
    <message>
        <source>If it is still being written, wait. Otherwise download or copy it again, or use an earlier checkpoint.</source>
        <translation>如果它仍在写入，请稍候。否则请重新下载或复制，或使用更早的检查点。</translation>
    </message>
    <message>
        <source>It is cut short by %1 bytes (%2); %3 of its %4 tensors are intact.</source>
        <translation>该文件被截断，缺少 %1 字节（%2）；%4 个张量中有 %3 个完好。</translation>
    </message>
    <message>
        <source>It is cut short by at least %1 bytes (%2); %3 of its %4 tensors are intact.</source>
        <translation>该文件被截断，至少缺少 %1 字节（%2）；%4 个张量中有 %3 个完好。</translation>
    </message>
    <message>
        <source>If it is still being written, wait. Otherwise download or copy it again, or recover the intact tensors with {&quot;tare repair --salvage&quot;}.</source>
        <translation>如果文件仍在写入，请稍候。否则请重新下载或复制，或用{“tare repair --salvage”}抢救完好的张量。</translation>
    </message>
    <message>
        <source>It is cut short inside its list of contents, so no tensor is intact.</source>
        <translation>该文件在内容列表处被截断，因此没有完好的张量。</translation>
    </message>
    <message>
        <source>It holds several checkpoints, saved one after another into one file.</source>
        <translation>该文件含有多个检查点，它们被依次保存到了同一个文件中。</translation>
    </message>
    <message>
        <source>Save each to a file of its own. If this is a .distcp file, give its folder instead.</source>
        <translation>请将它们分别保存为单独的文件。如果这是 .distcp 文件，请改为指定其文件夹。</translation>
    </message>
    <message>
        <source>The stored parts of &quot;%1&quot; do not make up the whole tensor.</source>
        <translation>“%1”已存储的各部分拼不成完整的张量。</translation>
    </message>
    <message>
        <source>The entry %1 fails its CRC check.</source>
        <translation>条目 %1 未通过 CRC 校验。</translation>
    </message>
    <message>
        <source>The data of &quot;%1&quot; (entry %2) fails its CRC check.</source>
        <translation>“%1”的数据（条目 %2）未通过 CRC 校验。</translation>
    </message>
    <message>
        <source>The metadata of this distributed checkpoint is malformed.</source>
        <translation>此分布式检查点的元数据格式有误。</translation>
    </message>
    <message>
        <source>Its metadata does not say where a part of &quot;%1&quot; is stored.</source>
        <translation>其元数据未说明“%1”的某一部分存储在何处。</translation>
    </message>
    <message>
        <source>This distributed checkpoint is compressed, or stored in another way than the default.</source>
        <translation>此分布式检查点经过压缩，或未按默认方式存储。</translation>
    </message>
    <message>
        <source>Save it again with the default FileSystemWriter.</source>
        <translation>请用默认的 FileSystemWriter 重新保存。</translation>
    </message>
    <message>
        <source>It is cut short by at least %1 bytes (%2).</source>
        <translation>该文件被截断，至少缺少 %1 字节（%2）。</translation>
    </message>
    <message>
        <source>A string of bytes in its pickle is malformed.</source>
        <translation>其 pickle 中有字节串格式有误。</translation>
    </message>
    <message>
        <source>A compressed entry cannot be unpacked.</source>
        <translation>有压缩条目无法解压。</translation>
    </message>
    <message>
        <source>It is a folder, but not that of one model.</source>
        <translation>它是文件夹，但不是单个模型的文件夹。</translation>
    </message>
    <message>
        <source>Give one of the files or folders in it.</source>
        <translation>请指定其中的某个文件或文件夹。</translation>
    </message>
    <message>
        <source>It holds several sharded models: %1.</source>
        <translation>其中含有多个分片模型：%1。</translation>
    </message>
    <message>
        <source>Give one of these index files.</source>
        <translation>请指定这些索引文件中的一个。</translation>
    </message>
    <message>
        <source>%1 is taken, since ZeRO&apos;s master weights beside it have other names.</source>
        <translation>已采用 %1，因为旁边的 ZeRO 主权重名称不同。</translation>
    </message>
    <message>
        <source>ZeRO&apos;s master weights are taken. For the copy that the Trainer gathered, give %1.</source>
        <translation>已采用 ZeRO 的主权重。要使用 Trainer 汇总的副本，请指定 %1。</translation>
    </message>
    <message>
        <source>%1 is taken, as transformers does. For the shards beside it, give %2.</source>
        <translation>与 transformers 一样取用 %1。要用旁边的分片，请给出 %2。</translation>
    </message>
    <message>
        <source>Not in the index, and so not part of the model: %1</source>
        <translation>不在索引中，因此不属于该模型：%1</translation>
    </message>
    <message>
        <source>Its storages do not match the pickle that describes them.</source>
        <translation>其存储区与描述它们的 pickle 不符。</translation>
    </message>
    <message>
        <source>%1 of other data follow the checkpoint, and are ignored.</source>
        <translation>检查点之后还有 %1 的其他数据，已忽略。</translation>
    </message>
    <message>
        <source>It is a pickle whose data is kept outside it.</source>
        <translation>这是一个数据存放在外部的 pickle。</translation>
    </message>
    <message>
        <source>If it was unpacked from a checkpoint, give that checkpoint, or zip its folder again.</source>
        <translation>如果它是从检查点解压出来的，请指定该检查点，或将其文件夹重新压缩为 zip。</translation>
    </message>
    <message>
        <source>Its pickle is malformed at byte %1.</source>
        <translation>其 pickle 在第 %1 字节处格式有误。</translation>
    </message>
    <message>
        <source>Its pickle keeps its data in buffers outside the file.</source>
        <translation>其 pickle 将数据存放在文件之外的缓冲区中。</translation>
    </message>
    <message>
        <source>Save it again with torch.save.</source>
        <translation>请用 torch.save 重新保存。</translation>
    </message>
    <message>
        <source>It holds a value that cannot be written to a PyTorch file.</source>
        <translation>该文件含有无法写入 PyTorch 文件的值。</translation>
    </message>
    <message>
        <source>Convert it to safetensors, which takes only the tensors.</source>
        <translation>请转换为 safetensors，该格式只存放张量。</translation>
    </message>
    <message>
        <source>With &quot;%1&quot;, its tensors expand to %2, from a file of %3.</source>
        <translation>算上“%1”，其张量展开后达 %2，而文件只有 %3。</translation>
    </message>
    <message>
        <source>It is an index of other files, where tensors were expected.</source>
        <translation>此处应为张量，该文件却是其他文件的索引。</translation>
    </message>
    <message>
        <source>Its index points outside its folder, at &quot;%1&quot;.</source>
        <translation>其索引指向所在文件夹之外的“%1”。</translation>
    </message>
    <message>
        <source>Tare follows no such name. Get the model from a source that you trust.</source>
        <translation>Tare 不会访问这类名称。请从可信的来源获取模型。</translation>
    </message>
    <message>
        <source>Its shard &quot;%1&quot; is missing.</source>
        <translation>缺少其分片“%1”。</translation>
    </message>
    <message>
        <source>Download or copy that file into the same folder.</source>
        <translation>请将该文件下载或复制到同一文件夹中。</translation>
    </message>
    <message>
        <source>Save it again from PyTorch with a standard dtype, or try a newer Tare.</source>
        <translation>请在 PyTorch 中以标准 dtype 重新保存，或尝试更新版本的 Tare。</translation>
    </message>
    <message>
        <source>A tensor has the unknown dtype &quot;%1&quot;.</source>
        <translation>有张量使用未知的 dtype“%1”。</translation>
    </message>
    <message>
        <source>It uses the unknown storage type &quot;%1&quot;.</source>
        <translation>该文件使用未知的存储类型“%1”。</translation>
    </message>
    <message>
        <source>The description of a tensor is malformed.</source>
        <translation>有张量的描述格式有误。</translation>
    </message>
    <message>
        <source>It is big-endian, so its weights cannot be cast in place.</source>
        <translation>该文件为大端序，因此无法原地转换其权重的精度。</translation>
    </message>
    <message>
        <source>Convert it to a new file instead.</source>
        <translation>请改为将其转换为新文件。</translation>
    </message>
    <message>
        <source>Its safetensors header gives &quot;%1&quot; no list of whole numbers as %2.</source>
        <translation>在其 safetensors 文件头中，“%1”的 %2 不是整数列表。</translation>
    </message>
    <message>
        <source>Its safetensors header gives &quot;%1&quot; the dtype &quot;%2&quot;, which PyTorch lacks.</source>
        <translation>在其 safetensors 文件头中，“%1”的 dtype 为“%2”，而 PyTorch 没有此类型。</translation>
    </message>
    <message>
        <source>Its safetensors header is not valid JSON.</source>
        <translation>其 safetensors 文件头不是有效的 JSON。</translation>
    </message>
    <message>
        <source>It is a big-endian GGUF file, which Tare does not read.</source>
        <translation>这是大端序的 GGUF 文件，Tare 无法读取。</translation>
    </message>
    <message>
        <source>It has version %1 of GGUF, and Tare reads 2 and 3.</source>
        <translation>其 GGUF 版本为 %1，而 Tare 支持 2 和 3。</translation>
    </message>
    <message>
        <source>Use the program that wrote it, or try a newer Tare.</source>
        <translation>请使用写入它的程序，或尝试更新版本的 Tare。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has ggml&apos;s type %2, which Tare does not know.</source>
        <translation>&quot;%1&quot; 的 ggml 类型为 %2，Tare 无法识别。</translation>
    </message>
    <message>
        <source>Its GGUF header lists &quot;%1&quot; twice.</source>
        <translation>其 GGUF 头中 &quot;%1&quot; 出现了两次。</translation>
    </message>
    <message>
        <source>By its GGUF header, &quot;%1&quot; overlaps another tensor.</source>
        <translation>根据其 GGUF 头，&quot;%1&quot; 与另一个张量重叠。</translation>
    </message>
    <message>
        <source>It is not a GGUF file.</source>
        <translation>这不是 GGUF 文件。</translation>
    </message>
    <message>
        <source>Its metadata has more than %1 keys.</source>
        <translation>其元数据的键超过 %1 个。</translation>
    </message>
    <message>
        <source>It is one of the %1 files of a split model, but is not named so.</source>
        <translation>它是分卷模型的 %1 个文件之一，但名称不符。</translation>
    </message>
    <message>
        <source>Give the files their own names again, such as model-00001-of-00003.gguf.</source>
        <translation>请恢复文件原名，例如 model-00001-of-00003.gguf。</translation>
    </message>
    <message>
        <source>%1 does not belong to the other files of this split model.</source>
        <translation>%1 不属于此分卷模型。</translation>
    </message>
    <message>
        <source>Its %1 is not a power of two up to %2.</source>
        <translation>其 %1 不是不超过 %2 的 2 的幂。</translation>
    </message>
    <message>
        <source>The original shape of &quot;%1&quot; does not fit its size.</source>
        <translation>“%1”的原始形状与其大小不符。</translation>
    </message>
    <message>
        <source>The 4-bit tensor &quot;%1&quot; does not fill whole bytes.</source>
        <translation>4 位张量“%1”未占满整数个字节。</translation>
    </message>
    <message>
        <source>Its safetensors header gives &quot;%1&quot; offsets that do not match the %2 bytes of its shape.</source>
        <translation>在其 safetensors 文件头中，“%1”的偏移量与其形状所需的 %2 字节不符。</translation>
    </message>
    <message>
        <source>The metadata in its safetensors header is not a map of strings.</source>
        <translation>其 safetensors 文件头中的元数据不是字符串映射。</translation>
    </message>
    <message>
        <source>Its safetensors header lists &quot;%1&quot; twice.</source>
        <translation>其 safetensors 文件头两次列出了“%1”。</translation>
    </message>
    <message>
        <source>By its safetensors header, &quot;%1&quot; overlaps another tensor.</source>
        <translation>根据其 safetensors 文件头，“%1”与另一个张量重叠。</translation>
    </message>
    <message>
        <source>Its safetensors header leaves a gap before &quot;%1&quot;.</source>
        <translation>其 safetensors 文件头在“%1”之前留有空隙。</translation>
    </message>
    <message>
        <source>It has %1 bytes more than its safetensors header accounts for.</source>
        <translation>该文件比其 safetensors 文件头所记录的多出 %1 字节。</translation>
    </message>
    <message>
        <source>Its safetensors header claims %1 bytes, more than the format&apos;s limit of %2.</source>
        <translation>其 safetensors 文件头声称有 %1 字节，超过了该格式的上限 %2。</translation>
    </message>
    <message>
        <source>Its names would make a safetensors header larger than the format&apos;s limit of %1.</source>
        <translation>其中的名称会使 safetensors 文件头超过该格式的上限 %1。</translation>
    </message>
    <message>
        <source>Convert to the torch format instead.</source>
        <translation>请改为转换为 torch 格式。</translation>
    </message>
    <message>
        <source>Convert with {--format torch}, which keeps it as it is, or leave it out with {--exclude}.</source>
        <translation>请用 {--format torch} 转换以原样保留它，或用 {--exclude} 将其丢弃。</translation>
    </message>
    <message>
        <source>Convert with {--format torch}, or rename it with {--rename}.</source>
        <translation>请用 {--format torch} 转换，或用 {--rename} 为它改名。</translation>
    </message>
    <message>
        <source>%1 of its data has no checksum, so a changed byte there would go unnoticed.</source>
        <translation>其数据中有 %1 没有校验和，其中的字节即使被改动也无法发现。</translation>
    </message>
    <message>
        <source>Its index is larger than %1.</source>
        <translation>其索引大于 %1。</translation>
    </message>
    <message>
        <source>Its index is not valid JSON, at byte %1.</source>
        <translation>其索引不是有效的 JSON，错误在第 %1 字节。</translation>
    </message>
    <message>
        <source>It is a JSON file without a &quot;weight_map&quot;.</source>
        <translation>这是一个没有“weight_map”的 JSON 文件。</translation>
    </message>
    <message>
        <source>Give the model&apos;s folder, or the file whose name ends in .index.json.</source>
        <translation>请指定模型的文件夹，或名称以 .index.json 结尾的文件。</translation>
    </message>
    <message>
        <source>Its index names no file for &quot;%1&quot;.</source>
        <translation>其索引未指明“%1”所在的文件。</translation>
    </message>
    <message>
        <source>Its index puts &quot;%1&quot; in &quot;%2&quot;, which does not hold it.</source>
        <translation>其索引称“%1”位于“%2”，但其中并没有。</translation>
    </message>
    <message>
        <source>Its index lists &quot;%1&quot; twice.</source>
        <translation>其索引两次列出了“%1”。</translation>
    </message>
    <message>
        <source>It is a file in %1 format, which Tare does not read.</source>
        <translation>这是 %1 格式的文件，Tare 不支持读取。</translation>
    </message>
    <message>
        <source>Use the model&apos;s PyTorch or safetensors file, or export one with the program that made this.</source>
        <translation>请使用该模型的 PyTorch 或 safetensors 文件，或用生成此文件的程序导出一份。</translation>
    </message>
    <message>
        <source>Give a PyTorch or safetensors file. If this should be one, download it again.</source>
        <translation>请指定 PyTorch 或 safetensors 文件。如果此文件本应如此，请重新下载。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>该文件为空。</translation>
    </message>
    <message>
        <source>The download or the save failed: get the file again.</source>
        <translation>下载或保存失败：请重新获取该文件。</translation>
    </message>
    <message>
        <source>It is a Git LFS pointer, not the checkpoint itself.</source>
        <translation>这是 Git LFS 指针，而不是检查点本身。</translation>
    </message>
    <message>
        <source>Run &quot;git lfs pull&quot; in its repository, or use the site&apos;s download link.</source>
        <translation>请在其仓库中运行“git lfs pull”，或使用网站的下载链接。</translation>
    </message>
    <message>
        <source>It is a saved web page (HTML), not a checkpoint.</source>
        <translation>这是保存下来的网页（HTML），不是检查点。</translation>
    </message>
    <message>
        <source>Download it again from the file&apos;s direct link, and sign in first if the site asks.</source>
        <translation>请通过文件的直链重新下载；如果网站要求登录，请先登录。</translation>
    </message>
    <message>
        <source>It is a compressed archive, not a checkpoint.</source>
        <translation>这是压缩包，不是检查点。</translation>
    </message>
    <message>
        <source>Unpack it, and give the checkpoint inside.</source>
        <translation>请解压，然后指定其中的检查点。</translation>
    </message>
    <message>
        <source>It holds macOS attributes of another file.</source>
        <translation>该文件存放的是另一个文件的 macOS 属性。</translation>
    </message>
    <message>
        <source>Give the file whose name lacks the leading &quot;._&quot;.</source>
        <translation>请指定名称不以“._”开头的那个文件。</translation>
    </message>
    <message>
        <source>It is a text file, not a checkpoint.</source>
        <translation>这是文本文件，不是检查点。</translation>
    </message>
    <message>
        <source>It is not a PyTorch or safetensors checkpoint.</source>
        <translation>这不是 PyTorch 或 safetensors 检查点。</translation>
    </message>
    <message>
        <source>The indices of a sparse tensor do not fit its shape.</source>
        <translation>有稀疏张量的索引与其形状不符。</translation>
    </message>
    <message>
        <source>A sparse tensor of type %1 has several values at one index.</source>
        <translation>有 %1 类型的稀疏张量在同一索引处有多个值。</translation>
    </message>
    <message>
        <source>Call coalesce() on it in PyTorch, or convert to the torch format.</source>
        <translation>请在 PyTorch 中对它调用 coalesce()，或转换为 torch 格式。</translation>
    </message>
    <message>
        <source>Its tar archive is malformed.</source>
        <translation>其 tar 归档格式有误。</translation>
    </message>
    <message>
        <source>It is a tar archive of other files, not a checkpoint.</source>
        <translation>这是包含其他文件的 tar 归档，不是检查点。</translation>
    </message>
    <message>
        <source>It is a zip archive of other files (%1), not a PyTorch checkpoint.</source>
        <translation>这是包含其他文件（%1）的 zip 压缩包，不是 PyTorch 检查点。</translation>
    </message>
    <message>
        <source>If there is a checkpoint inside, unpack it and give that file.</source>
        <translation>如果其中有检查点，请解压后指定该文件。</translation>
    </message>
    <message>
        <source>Its zip archive has two entries named %1.</source>
        <translation>其 zip 压缩包中有两个名为 %1 的条目。</translation>
    </message>
    <message>
        <source>It was saved without CRCs, so damage to its tensors cannot be detected.</source>
        <translation>该文件保存时未带 CRC，因此无法检测其张量是否损坏。</translation>
    </message>
    <message>
        <source>Its zip archive lacks the entry %1.</source>
        <translation>其 zip 压缩包缺少条目 %1。</translation>
    </message>
    <message>
        <source>It states the unknown byte order &quot;%1&quot;.</source>
        <translation>该文件声明了未知的字节序“%1”。</translation>
    </message>
    <message>
        <source>The entry %1 has %2 bytes where %3 are due.</source>
        <translation>条目 %1 有 %2 字节，而应为 %3 字节。</translation>
    </message>
    <message>
        <source>Its list of contents, data.pkl, is missing or damaged, so no tensor can be named.</source>
        <translation>其内容列表 data.pkl 缺失或损坏，因此无法确定任何张量的名称。</translation>
    </message>
    <message>
        <source>Its zip entries are encrypted, or compressed by an unusual method.</source>
        <translation>其 zip 条目已加密，或使用了不常见的压缩方法。</translation>
    </message>
    <message>
        <source>Unpack it and zip it again with default settings.</source>
        <translation>请解压后用默认设置重新压缩为 zip。</translation>
    </message>
    <message>
        <source>The entries of its zip archive overlap.</source>
        <translation>其 zip 压缩包的条目相互重叠。</translation>
    </message>
    <message>
        <source>It is a checkpoint, so it is not replaced.</source>
        <translation>该文件是检查点，因此不会被替换。</translation>
    </message>
    <message>
        <source>A key cannot be empty, or hold =.</source>
        <translation>键不能为空，也不能包含 =。</translation>
    </message>
    <message>
        <source>Average into %1</source>
        <translation>平均后写入 %1</translation>
    </message>
    <message>
        <source>They are the same</source>
        <translation>两者相同</translation>
    </message>
    <message>
        <source>They differ</source>
        <translation>两者不同</translation>
    </message>
    <message>
        <source>Compare %1 and %2</source>
        <translation>比较 %1 和 %2</translation>
    </message>
    <message>
        <source>Clean up %1</source>
        <translation>清理 %1</translation>
    </message>
    <message>
        <source>Repair %1</source>
        <translation>修复 %1</translation>
    </message>
    <message>
        <source>Now drop the supernet&apos;s checkpoint.</source>
        <translation>现在请拖入超网的检查点。</translation>
    </message>
    <message>
        <source>Split %1</source>
        <translation>拆分 %1</translation>
    </message>
    <message>
        <source>The GPU failed, so the CPU did the rest, with the same result: %1</source>
        <translation>GPU 出错，其余部分已由 CPU 完成，结果相同：%1</translation>
    </message>
    <message>
        <source>This build of Tare has no CUDA support.</source>
        <translation>此 Tare 构建版本不支持 CUDA。</translation>
    </message>
    <message>
        <source>Use the CPU.</source>
        <translation>请使用 CPU。</translation>
    </message>
    <message>
        <source>No GPU can be used: %1.</source>
        <translation>没有可用的 GPU：%1。</translation>
    </message>
    <message>
        <source>Check the NVIDIA driver, or use the CPU.</source>
        <translation>请检查 NVIDIA 驱动程序，或使用 CPU。</translation>
    </message>
    <message numerus="yes">
        <source>Cast to %1: %n tensor(s)</source>
        <translation>
            <numerusform>转换为 %1：%n 个张量</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scaled to %1: %n tensor(s)</source>
        <translation>
            <numerusform>缩放为 %1：%n 个张量</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scales applied, to %1: %n tensor(s)</source>
        <translation>
            <numerusform>应用缩放因子并转为 %1：%n 个张量</numerusform>
        </translation>
    </message>
    <message>
        <source>Relative error: %1 in all, and %2 at most, in %3</source>
        <translation>相对误差：总体 %1，最大 %2，位于 %3</translation>
    </message>
    <message>
        <source>Relative error: %1 on average, and %2 at most, in %3</source>
        <translation>相对误差：平均 %1，最大 %2（位于 %3）</translation>
    </message>
    <message numerus="yes">
        <source>Rounded to zero: %n tiny value(s)</source>
        <translation>
            <numerusform>舍入为零：%n 个极小值</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed by the LoRA: %n tensor(s)</source>
        <translation>
            <numerusform>LoRA 改变了：%n 个张量</numerusform>
        </translation>
    </message>
    <message>
        <source>The rank keeps %1 of the change in all, and %2 at least, in %3</source>
        <translation>此秩总共保留 %1 的变化，最低为 %2，位于 %3</translation>
    </message>
    <message numerus="yes">
        <source>It holds %n NaN value(s), so its training may have diverged: %1.</source>
        <translation>
            <numerusform>该文件含有 %n 个 NaN 值，训练可能已发散：%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It holds %n infinite value(s): %1.</source>
        <translation>
            <numerusform>该文件含有 %n 个无穷值：%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) did not fit and were clamped: %1.</source>
        <translation>
            <numerusform>%n 个值超出范围，已被钳位：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>torch.hub would take &quot;%1&quot; in the name %2 for the hash. Rename the part before the hash.</source>
        <translation>torch.hub 会把文件名 %2 中的“%1”当作哈希值。请修改哈希值之前的那部分名称。</translation>
    </message>
    <message numerus="yes">
        <source>Taken: %1, %n tensor(s)</source>
        <translation>
            <numerusform>选取：%1，%n 个张量</numerusform>
        </translation>
    </message>
    <message>
        <source>Restored: %1</source>
        <translation>已还原：%1</translation>
    </message>
    <message numerus="yes">
        <source>New: %n tensor(s), such as %1</source>
        <translation>
            <numerusform>新增：%n 个张量，如 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Not cast, %1: %2</source>
        <translation>未转换精度（%1）：%2</translation>
    </message>
    <message numerus="yes">
        <source>Dropped, %1: %n tensor(s), %2, such as %3</source>
        <translation>
            <numerusform>丢弃（%1）：%n 个张量，%2，如 %3</numerusform>
        </translation>
    </message>
    <message>
        <source>Dropped, other entries: %1</source>
        <translation>丢弃（其他条目）：%1</translation>
    </message>
    <message>
        <source>Files, %1: %2</source>
        <translation>文件（%1）：%2</translation>
    </message>
    <message>
        <source>dropped: %1</source>
        <translation>丢弃：%1</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>sliced</source>
        <translation>已切片</translation>
    </message>
    <message>
        <source>scaled, error %1</source>
        <translation>已缩放，误差 %1</translation>
    </message>
    <message>
        <source>scaled</source>
        <translation>已缩放</translation>
    </message>
    <message>
        <source>error %1</source>
        <translation>误差 %1</translation>
    </message>
    <message>
        <source>scale applied</source>
        <translation>已应用缩放因子</translation>
    </message>
    <message>
        <source>restored</source>
        <translation>已还原</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>averaged</source>
        <translation>已平均</translation>
    </message>
    <message>
        <source>LoRA added</source>
        <translation>已加入 LoRA</translation>
    </message>
    <message>
        <source>from the LoRA</source>
        <translation>来自 LoRA</translation>
    </message>
    <message>
        <source>changes by %1</source>
        <translation>变化 %1</translation>
    </message>
    <message>
        <source>%1 kept</source>
        <translation>保留 %1</translation>
    </message>
    <message>
        <source>from EMA</source>
        <translation>来自 EMA</translation>
    </message>
    <message>
        <source>not cast: %1</source>
        <translation>未转换精度：%1</translation>
    </message>
    <message>
        <source>With the LoRA, &quot;%1&quot; would have NaN or infinite values.</source>
        <translation>加入该 LoRA 后，“%1”会含有 NaN 或无穷值。</translation>
    </message>
    <message>
        <source>Its training may have diverged. Use an earlier checkpoint.</source>
        <translation>训练可能已发散。请使用较早的检查点。</translation>
    </message>
    <message>
        <source>Its values differed between two readings.</source>
        <translation>两次读取到的值不一致。</translation>
    </message>
    <message>
        <source>Check the disk and try again.</source>
        <translation>请检查磁盘后重试。</translation>
    </message>
    <message>
        <source>A hash in the name would vouch for the damage. Write it without one.</source>
        <translation>名称中的哈希会为损坏的数据作保。请不带哈希写入。</translation>
    </message>
    <message>
        <source>To replace it all the same, convert this file on its own, or delete that output.</source>
        <translation>如仍要替换，请单独转换此文件，或删除该输出。</translation>
    </message>
    <message>
        <source>Already done.</source>
        <translation>已经完成。</translation>
    </message>
    <message>
        <source>It has fewer or narrower weights than %1 was made from, so that stays.</source>
        <translation>其权重比生成 %1 时更少或精度更低，因此保留该输出。</translation>
    </message>
    <message>
        <source>It has NaN or infinite weights, in %1, so %2 stays.</source>
        <translation>%1 中有 NaN 或无穷大的权重，因此保留 %2。</translation>
    </message>
    <message>
        <source>It already exists, and is not a folder.</source>
        <translation>它已存在，且不是文件夹。</translation>
    </message>
    <message>
        <source>The folder has files of its own that stay in place of the input&apos;s: %1.</source>
        <translation>该文件夹自己的文件将保留，不使用输入中的同名文件：%1。</translation>
    </message>
    <message>
        <source>%1 is an input, so it stays, and a loader may take it instead.</source>
        <translation>%1 是输入，因此会保留，加载器可能会改为加载它。</translation>
    </message>
    <message>
        <source>Write to another folder, or move that file out of this one first.</source>
        <translation>请写入其他文件夹，或先把该文件移出此文件夹。</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 已存在。</translation>
    </message>
    <message>
        <source>It already exists.</source>
        <translation>该文件已存在。</translation>
    </message>
    <message>
        <source>It is an input of this run, or was just written by it, and is never replaced.</source>
        <translation>该文件是本次运行的输入，或刚由本次运行写入，绝不会被替换。</translation>
    </message>
    <message>
        <source>It lies in Hugging Face&apos;s cache, where Tare writes nothing.</source>
        <translation>它位于 Hugging Face 的缓存中，Tare 不会在那里写入。</translation>
    </message>
    <message>
        <source>Choose another name or folder.</source>
        <translation>请选择其他名称或文件夹。</translation>
    </message>
    <message>
        <source>Choose another name or folder, or allow replacing it ({--overwrite}).</source>
        <translation>请选择其他名称或文件夹，或允许替换（{--overwrite}）。</translation>
    </message>
    <message>
        <source>It already exists, and is not a regular file.</source>
        <translation>它已存在，且不是常规文件。</translation>
    </message>
    <message>
        <source>It needs %1, but its disk has only %2 of free space.</source>
        <translation>该文件需要 %1，但其所在磁盘只有 %2 可用空间。</translation>
    </message>
    <message>
        <source>Free some space, or save to another disk.</source>
        <translation>请释放一些空间，或保存到其他磁盘。</translation>
    </message>
    <message>
        <source>It cannot be written: %1.</source>
        <translation>无法写入：%1。</translation>
    </message>
    <message>
        <source>Use a shorter name.</source>
        <translation>请使用更短的名称。</translation>
    </message>
    <message>
        <source>What was written did not read back the same (%1), and was deleted.</source>
        <translation>写入的内容回读后不一致（%1），已被删除。</translation>
    </message>
    <message>
        <source>Your input is unchanged. Check the disk and the memory, and try again.</source>
        <translation>您的输入文件未被改动。请检查磁盘和内存后重试。</translation>
    </message>
    <message>
        <source>Its output would be past a limit: %1</source>
        <translation>其输出将超出限制：%1</translation>
    </message>
    <message>
        <source>It is a whole quantized module, whose weights only its own code can name: %1.</source>
        <translation>这是一个完整的量化模块，只有它自己的代码才能给出其权重的名称：%1。</translation>
    </message>
    <message>
        <source>Its quantized weights lie outside the state dict, so the result would not be the whole model: %1.</source>
        <translation>其量化权重位于 state dict 之外，结果不会是完整的模型：%1。</translation>
    </message>
    <message>
        <source>Use the file as it is, or convert the model from before it was quantized.</source>
        <translation>请直接使用该文件，或转换量化之前的模型。</translation>
    </message>
    <message>
        <source>Its pickle names %1, which can run programs or reach files.</source>
        <translation>其 pickle 引用了 %1，它可以运行程序或访问文件。</translation>
    </message>
    <message>
        <source>Tare ran nothing; do not load the original in Python.</source>
        <translation>Tare 没有运行任何内容；请勿在 Python 中加载原文件。</translation>
    </message>
    <message>
        <source>LoRA adapter</source>
        <translation>LoRA 适配器</translation>
    </message>
    <message>
        <source>LoRA adapter for %1</source>
        <translation>%1 的 LoRA 适配器</translation>
    </message>
    <message>
        <source>Variational autoencoder</source>
        <translation>变分自编码器</translation>
    </message>
    <message>
        <source>%1, inpainting</source>
        <translation>%1，局部重绘</translation>
    </message>
    <message>
        <source>%1, instruct-pix2pix</source>
        <translation>%1，instruct-pix2pix</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>denoiser</source>
        <translation>去噪网络</translation>
    </message>
    <message>
        <source>VAE</source>
        <translation>VAE</translation>
    </message>
    <message>
        <source>text encoder</source>
        <translation>文本编码器</translation>
    </message>
    <message>
        <source>CLIP-L</source>
        <translation>CLIP-L</translation>
    </message>
    <message>
        <source>CLIP-G</source>
        <translation>CLIP-G</translation>
    </message>
    <message>
        <source>CLIP-H</source>
        <translation>CLIP-H</translation>
    </message>
    <message>
        <source>T5</source>
        <translation>T5</translation>
    </message>
    <message>
        <source>other weights</source>
        <translation>其他权重</translation>
    </message>
    <message>
        <source>%1 &quot;%2&quot; matches no name.</source>
        <translation>%1 “%2”未匹配任何名称。</translation>
    </message>
    <message>
        <source>No tensor is left to write.</source>
        <translation>没有剩余的张量可写入。</translation>
    </message>
    <message>
        <source>Check {--weights}, {--include} and {--exclude} against the names that &quot;tare inspect&quot; shows.</source>
        <translation>请对照“tare inspect”显示的名称，检查 {--weights}、{--include} 和 {--exclude}。</translation>
    </message>
    <message>
        <source>Taken along, since the chosen weights need them: %1</source>
        <translation>所选权重需要它们，已一并带上：%1</translation>
    </message>
    <message>
        <source>A loader would misread weights whose scales or alphas are left out, or no longer named after them: %1.</source>
        <translation>缩放系数或 alpha 被去掉或不再与权重同名，加载器会误读这些权重：%1。</translation>
    </message>
    <message>
        <source>Make {--exclude} and {--rename} treat all tensors of a layer alike.</source>
        <translation>请让 {--exclude} 和 {--rename} 同样对待一层中的所有张量。</translation>
    </message>
    <message>
        <source>Correct it, or leave it out. Names must match as a whole, so a layer is fc.* and not fc.</source>
        <translation>请更正或去掉它。名称必须整体匹配，所以一层要写 fc.* 而不是 fc。</translation>
    </message>
    <message>
        <source>The adapter&apos;s alpha lies beside its weights, as &quot;%1&quot;, and would be lost.</source>
        <translation>适配器的 alpha 以“%1”存放在权重旁边，会丢失。</translation>
    </message>
    <message>
        <source>Beside the model lie tensors that it may need: %1.</source>
        <translation>模型旁边有它可能需要的张量：%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; would both be named &quot;%3&quot;.</source>
        <translation>“%1”和“%2”都将被命名为“%3”。</translation>
    </message>
    <message>
        <source>Change the renames, or keep the stored names with &quot;tare convert-sd&quot;.</source>
        <translation>请修改重命名规则，或用“tare convert-sd”保留原有名称。</translation>
    </message>
    <message>
        <source>Save it as a plain tensor from PyTorch, or leave it out with {--exclude}.</source>
        <translation>请在 PyTorch 中将它保存为普通张量，或用 {--exclude} 将其丢弃。</translation>
    </message>
    <message>
        <source>Take the weights alone with {--weights %1}, and give their loader that alpha.</source>
        <translation>请用 {--weights %1} 只取权重，并把该 alpha 告诉加载器。</translation>
    </message>
    <message>
        <source>Take everything with {--weights /}.</source>
        <translation>请用 {--weights /} 取全部内容。</translation>
    </message>
    <message>
        <source>Take everything with {--weights /}, or the model alone with {--weights %1}.</source>
        <translation>请用 {--weights /} 取全部内容，或用 {--weights %1} 只取模型。</translation>
    </message>
    <message>
        <source>Its metadata holds the adapter&apos;s alpha. A flat torch file has no place for that, so the adapter would have another strength.</source>
        <translation>适配器的 alpha 在其元数据中。扁平的 torch 文件无处存放它，适配器的强度会因此改变。</translation>
    </message>
    <message>
        <source>Write safetensors.</source>
        <translation>请写为 safetensors。</translation>
    </message>
    <message>
        <source>Its safetensors metadata is left out: a flat torch file has no place for it.</source>
        <translation>其 safetensors 元数据被丢弃：扁平的 torch 文件无处存放它。</translation>
    </message>
    <message>
        <source>Its networks lie in subfolders, and no program loads them from one file.</source>
        <translation>它的网络位于子文件夹中，没有程序能从单个文件加载它们。</translation>
    </message>
    <message>
        <source>Write a folder ({--layout folder}), or give the weights of one network.</source>
        <translation>请写成文件夹（{--layout folder}），或指定其中一个网络的权重。</translation>
    </message>
    <message>
        <source>All names start with &quot;%1&quot;, so from_pretrained would find none of them.</source>
        <translation>所有名称都以“%1”开头，from_pretrained 将一个也找不到。</translation>
    </message>
    <message>
        <source>Remove that with %1.</source>
        <translation>请用 %1 去除它。</translation>
    </message>
    <message>
        <source>All names start with &quot;%1&quot;, which may be a wrapper. %2 removes it.</source>
        <translation>所有名称都以“%1”开头，这可能是包装。%2 可将其去除。</translation>
    </message>
    <message>
        <source>Hashes dropped, as no longer true: %1</source>
        <translation>丢弃已失效的哈希值：%1</translation>
    </message>
    <message>
        <source>Hashes worked out anew: %1</source>
        <translation>重新计算的哈希值：%1</translation>
    </message>
    <message>
        <source>The weights lie under the key state_dict</source>
        <translation>权重位于 state_dict 键下</translation>
    </message>
    <message>
        <source>It holds no code, so it is safe as it is.</source>
        <translation>它不含代码，本身就是安全的。</translation>
    </message>
    <message>
        <source>It would not become smaller.</source>
        <translation>它不会变小。</translation>
    </message>
    <message>
        <source>Give its files one at a time, or convert it to a new file instead.</source>
        <translation>请逐个指定其文件，或改为将其转换为新文件。</translation>
    </message>
    <message>
        <source>It is not one pickle with its storages (%1), so it cannot be edited.</source>
        <translation>它不是由单个 pickle 及其存储区构成的（%1），因此无法编辑。</translation>
    </message>
    <message>
        <source>Flux-style diffusion model</source>
        <translation>Flux 类扩散模型</translation>
    </message>
    <message>
        <source>Latent diffusion model</source>
        <translation>潜在扩散模型</translation>
    </message>
    <message>
        <source>Llama-style language model</source>
        <translation>Llama 类语言模型</translation>
    </message>
    <message>
        <source>GPT-style language model</source>
        <translation>GPT 类语言模型</translation>
    </message>
    <message>
        <source>T5-style transformer</source>
        <translation>T5 类 Transformer</translation>
    </message>
    <message>
        <source>Vision transformer</source>
        <translation>视觉 Transformer</translation>
    </message>
    <message>
        <source>BERT-style transformer</source>
        <translation>BERT 类 Transformer</translation>
    </message>
    <message>
        <source>ResNet</source>
        <translation>ResNet</translation>
    </message>
    <message>
        <source>Network with attention</source>
        <translation>带注意力的网络</translation>
    </message>
    <message>
        <source>Recurrent network</source>
        <translation>循环神经网络</translation>
    </message>
    <message>
        <source>Convolutional network</source>
        <translation>卷积神经网络</translation>
    </message>
    <message>
        <source>Neural network</source>
        <translation>神经网络</translation>
    </message>
    <message>
        <source>s3prl, late 2020: the optimizer goes, since its schedule&apos;s module no longer exists</source>
        <translation>s3prl，2020 年末：丢弃优化器，因为其学习率调度所在的模块已不存在</translation>
    </message>
    <message>
        <source>s3prl, before June 2020: the optimizer and the timer go, since their modules no longer exist</source>
        <translation>s3prl，2020 年 6 月之前：丢弃优化器和计时器，因为它们的模块已不存在</translation>
    </message>
    <message>
        <source>s3prl, early 2021: the schedules are now in s3prl.optimizers</source>
        <translation>s3prl，2021 年初：学习率调度现位于 s3prl.optimizers</translation>
    </message>
    <message>
        <source>loaders would not apply its scale</source>
        <translation>加载程序不会应用其缩放因子</translation>
    </message>
    <message>
        <source>as asked</source>
        <translation>按要求</translation>
    </message>
    <message>
        <source>noise schedule or EMA decay</source>
        <translation>噪声调度或 EMA 衰减率</translation>
    </message>
    <message>
        <source>quantized, with its scales</source>
        <translation>已量化，带缩放系数</translation>
    </message>
    <message>
        <source>models keep it wide on purpose</source>
        <translation>模型有意保持其高精度</translation>
    </message>
    <message>
        <source>fp8 spares a VAE and a CLIP unless they are named</source>
        <translation>除非指名，fp8 不处理 VAE 和 CLIP</translation>
    </message>
    <message>
        <source>holds a path or a token</source>
        <translation>含有路径或令牌</translation>
    </message>
    <message>
        <source>values do not fit</source>
        <translation>值超出范围</translation>
    </message>
    <message>
        <source>a special kind of tensor</source>
        <translation>特殊类型的张量</translation>
    </message>
    <message>
        <source>optimizer state</source>
        <translation>优化器状态</translation>
    </message>
    <message>
        <source>EMA copy</source>
        <translation>EMA 副本</translation>
    </message>
    <message>
        <source>replaced by EMA</source>
        <translation>被 EMA 替换</translation>
    </message>
    <message>
        <source>EMA counter</source>
        <translation>EMA 计数器</translation>
    </message>
    <message>
        <source>not weights</source>
        <translation>不是权重</translation>
    </message>
    <message>
        <source>excluded</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>tied to another name</source>
        <translation>与另一名称共享</translation>
    </message>
    <message>
        <source>not in the extracted part</source>
        <translation>不在提取的组件中</translation>
    </message>
    <message>
        <source>in a removed part</source>
        <translation>属于被移除的组件</translation>
    </message>
    <message>
        <source>in a replaced part</source>
        <translation>属于被替换的组件</translation>
    </message>
    <message>
        <source>a scale that was applied, or its marker</source>
        <translation>已应用的缩放因子或其标记</translation>
    </message>
    <message>
        <source>lost, cut off</source>
        <translation>丢失，被截断</translation>
    </message>
    <message>
        <source>lost, damaged or missing</source>
        <translation>丢失，已损坏或缺失</translation>
    </message>
    <message>
        <source>not a tensor</source>
        <translation>不是张量</translation>
    </message>
    <message>
        <source>plain and EMA weights</source>
        <translation>普通权重和 EMA 权重</translation>
    </message>
    <message>
        <source>EMA weights from the top level</source>
        <translation>顶层的 EMA 权重</translation>
    </message>
    <message>
        <source>plain weights from the top level</source>
        <translation>顶层的普通权重</translation>
    </message>
    <message>
        <source>EMA weights from %1</source>
        <translation>%1 中的 EMA 权重</translation>
    </message>
    <message>
        <source>plain weights from %1</source>
        <translation>%1 中的普通权重</translation>
    </message>
    <message>
        <source>Kept, though it tells of the training data ({--drop-private} leaves it out): %1</source>
        <translation>与训练数据有关，但已保留（{--drop-private} 可去掉）：%1</translation>
    </message>
    <message>
        <source>Metadata dropped: %1</source>
        <translation>丢弃的元数据：%1</translation>
    </message>
    <message>
        <source>Metadata set: %1</source>
        <translation>设置的元数据：%1</translation>
    </message>
    <message>
        <source>Left out as private ({--keep-meta} keeps it): %1</source>
        <translation>因隐私而去掉（{--keep-meta} 可保留）：%1</translation>
    </message>
    <message>
        <source>Keep it with {--keep-meta}, or leave it out with {--exclude}.</source>
        <translation>请用 {--keep-meta} 保留，或用 {--exclude} 去掉。</translation>
    </message>
    <message>
        <source>The model needs &quot;%1&quot; to load, but it holds a path or a token.</source>
        <translation>模型加载需要“%1”，但其中含有路径或令牌。</translation>
    </message>
    <message>
        <source>PyTorch zip</source>
        <translation>PyTorch zip</translation>
    </message>
    <message>
        <source>GGUF</source>
        <translation>GGUF</translation>
    </message>
    <message>
        <source>PyTorch legacy</source>
        <translation>PyTorch 旧格式</translation>
    </message>
    <message>
        <source>PyTorch tar</source>
        <translation>PyTorch tar</translation>
    </message>
    <message>
        <source>TorchScript</source>
        <translation>TorchScript</translation>
    </message>
    <message>
        <source>Ranks in safetensors files</source>
        <translation>safetensors 文件中的 rank</translation>
    </message>
    <message>
        <source>Ranks of DTensors</source>
        <translation>DTensor 的 rank</translation>
    </message>
    <message>
        <source>DeepSpeed ZeRO</source>
        <translation>DeepSpeed ZeRO</translation>
    </message>
    <message>
        <source>Folder of several networks</source>
        <translation>含多个网络的文件夹</translation>
    </message>
    <message>
        <source>Python pickle</source>
        <translation>Python pickle</translation>
    </message>
    <message>
        <source>safetensors</source>
        <translation>safetensors</translation>
    </message>
    <message>
        <source>Hugging Face shards</source>
        <translation>Hugging Face 分片</translation>
    </message>
    <message>
        <source>PyTorch distributed checkpoint</source>
        <translation>PyTorch 分布式检查点</translation>
    </message>
    <message>
        <source>weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>EMA</source>
        <translation>EMA</translation>
    </message>
    <message>
        <source>optimizer</source>
        <translation>优化器</translation>
    </message>
    <message>
        <source>other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>It has no part %1.</source>
        <translation>该文件没有组件 %1。</translation>
    </message>
    <message>
        <source>Tare finds no parts of a diffusion model in it; choose by name with {--include}.</source>
        <translation>Tare 未在其中找到扩散模型的组件；请用 {--include} 按名称选择。</translation>
    </message>
    <message>
        <source>Its parts are: %1.</source>
        <translation>其组件有：%1。</translation>
    </message>
    <message>
        <source>Give a file that was made for this family of models, with the same layout of names.</source>
        <translation>请指定为该系列模型制作、且命名结构相同的文件。</translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <translation>缺少：%1。</translation>
    </message>
    <message>
        <source>Not in the model: %1.</source>
        <translation>模型中没有：%1。</translation>
    </message>
    <message>
        <source>Of another shape: %1.</source>
        <translation>形状不同：%1。</translation>
    </message>
    <message>
        <source>Its tensors do not fit the model&apos;s part %1. %2</source>
        <translation>其张量与模型的组件 %1 不匹配。%2</translation>
    </message>
    <message>
        <source>It is not a VAE, or has the names that diffusers gives one.</source>
        <translation>该文件不是 VAE，或使用的是 diffusers 的 VAE 命名。</translation>
    </message>
    <message>
        <source>The model needs a VAE with %1 latent channels, and this one has %2.</source>
        <translation>模型需要潜空间通道数为 %1 的 VAE，而此 VAE 为 %2。</translation>
    </message>
    <message>
        <source>Part %1: from %2, %3</source>
        <translation>组件 %1：来自 %2，%3</translation>
    </message>
    <message>
        <source>It has several text encoders: %1.</source>
        <translation>该文件有多个文本编码器：%1。</translation>
    </message>
    <message>
        <source>Name the one to replace.</source>
        <translation>请指定要替换哪一个。</translation>
    </message>
    <message>
        <source>Extract all with {--keep-prefix}, and choose among them with {--include} and {--rename}.</source>
        <translation>请用 {--keep-prefix} 全部提取，再用 {--include} 和 {--rename} 挑选。</translation>
    </message>
    <message>
        <source>Extract one of them, or all with {--keep-prefix}.</source>
        <translation>请提取其中一个，或用 {--keep-prefix} 全部提取。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is broken, with %2 of %3 positions wrong, so some programs misread prompts. {&quot;tare convert --fix-clip&quot;} restores it.</source>
        <translation>“%1”已损坏，%3 个位置中有 %2 个错误，因此某些程序会误读提示词。{“tare convert --fix-clip”}可将其还原。</translation>
    </message>
    <message>
        <source>No CLIP position_ids needed restoring</source>
        <translation>没有需要还原的 CLIP position_ids</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid regular expression: %2.</source>
        <translation>“%1”不是有效的正则表达式：%2。</translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; stays %2: %n value(s) would overflow %3.</source>
        <translation>
            <numerusform>“%1”保持为 %2：有 %n 个值在 %3 下会溢出。</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; stays %2: its values are too small for %3.</source>
        <translation>“%1”保持 %2：其值对 %3 来说太小。</translation>
    </message>
    <message>
        <source>Some values would overflow %1, or be too small for it, in: %2.</source>
        <translation>部分值对 %1 来说过大或过小，位于：%2。</translation>
    </message>
    <message>
        <source>Choose a wider precision such as bf16, or keep or clamp such tensors ({--on-overflow}).</source>
        <translation>请选择范围更大的精度（如 bf16），或对这些张量保持精度或钳位（{--on-overflow}）。</translation>
    </message>
    <message>
        <source>It holds an access token or a password.</source>
        <translation>其中含有访问令牌或密码。</translation>
    </message>
    <message>
        <source>It lists the folders and captions of the training data.</source>
        <translation>其中列出了训练数据的文件夹和描述文本。</translation>
    </message>
    <message>
        <source>It names the folders of the training data.</source>
        <translation>其中含有训练数据的文件夹名称。</translation>
    </message>
    <message>
        <source>It holds a path on the computer that made the file.</source>
        <translation>其中含有生成此文件的计算机上的路径。</translation>
    </message>
    <message>
        <source>It is the trainer&apos;s own note.</source>
        <translation>这是训练者自己的备注。</translation>
    </message>
    <message>
        <source>It holds the workflow that made the file, with its prompts and file names.</source>
        <translation>其中含有生成此文件的工作流，包括提示词和文件名。</translation>
    </message>
    <message>
        <source>Only GGUF holds %1. Name the output .gguf, or choose {--format gguf}.</source>
        <translation>只有 GGUF 能保存 %1。请把输出命名为 .gguf，或选择 {--format gguf}。</translation>
    </message>
    <message>
        <source>GGUF has no fp8. Choose {--precision q8_0}, which is as small and loses less.</source>
        <translation>GGUF 没有 fp8。请选择 {--precision q8_0}，它同样小且损失更少。</translation>
    </message>
    <message>
        <source>{--scaled} needs an fp8 precision, such as {--precision fp8-e4m3}.</source>
        <translation>{--scaled} 需要 fp8 精度，如 {--precision fp8-e4m3}。</translation>
    </message>
    <message>
        <source>{--keep-prefix} needs {--extract}.</source>
        <translation>{--keep-prefix} 需要与 {--extract} 一起使用。</translation>
    </message>
    <message>
        <source>{--set-meta} needs safetensors output: a torch file has no place for metadata.</source>
        <translation>{--set-meta} 需要 safetensors 输出：torch 文件无处存放元数据。</translation>
    </message>
    <message>
        <source>{--wrap state_dict} needs torch output, in one file.</source>
        <translation>{--wrap state_dict} 需要单个文件的 torch 输出。</translation>
    </message>
    <message>
        <source>The part %1 cannot be both removed and replaced.</source>
        <translation>组件 %1 不能既移除又替换。</translation>
    </message>
    <message>
        <source>The name %1 matches a pattern that drops tensors or keeps their precision.</source>
        <translation>名称 %1 与丢弃张量或保持其精度的模式匹配。</translation>
    </message>
    <message>
        <source>Choose another name, or rename those tensors first.</source>
        <translation>请换一个名称，或先重命名那些张量。</translation>
    </message>
    <message>
        <source>A new name cannot be empty, or hold = or a backslash.</source>
        <translation>新名称不能为空，也不能包含 = 或反斜杠。</translation>
    </message>
    <message>
        <source>%1 would become %2, which names no module.</source>
        <translation>%1 将变为 %2，其中没有模块名。</translation>
    </message>
    <message>
        <source>Give the new name in full, as in package.module.Class.</source>
        <translation>请给出完整的新名称，如 package.module.Class。</translation>
    </message>
    <message>
        <source>%1 is part of how PyTorch stores data, and cannot move.</source>
        <translation>%1 属于 PyTorch 存储数据的机制，不能移动。</translation>
    </message>
    <message>
        <source>Name a narrower module, or one class.</source>
        <translation>请指定范围更小的模块，或单个类。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a Python name.</source>
        <translation>“%1”不是有效的 Python 名称。</translation>
    </message>
    <message>
        <source>Nothing in it is called %1. It refers to: %2.</source>
        <translation>其中没有名为 %1 的内容。该文件引用了：%2。</translation>
    </message>
    <message>
        <source>Move one of these, or the module that it starts with.</source>
        <translation>请移动其中一项，或其名称开头的模块。</translation>
    </message>
    <message>
        <source>It has no entry &quot;%1&quot; that can be dropped. Its top level has: %2.</source>
        <translation>该文件没有可丢弃的条目“%1”。其顶层包含：%2。</translation>
    </message>
    <message>
        <source>Name a key, an attribute or an item of a list, with / between the steps.</source>
        <translation>请指定键、属性或列表项，各级之间用 / 分隔。</translation>
    </message>
    <message>
        <source>Entries cannot be dropped from PyTorch&apos;s tar format.</source>
        <translation>无法从 PyTorch 的 tar 格式中丢弃条目。</translation>
    </message>
    <message>
        <source>No known repair fits it. It refers to: %1.</source>
        <translation>没有适用的已知修复方案。该文件引用了：%1。</translation>
    </message>
    <message>
        <source>Say where one of these is now, as in {--move models.net=my_package.net}.</source>
        <translation>请指明其中一项现在的位置，如 {--move models.net=my_package.net}。</translation>
    </message>
    <message>
        <source>Known repair: %1</source>
        <translation>已知修复方案：%1</translation>
    </message>
    <message>
        <source>Moved: %1 -&gt; %2</source>
        <translation>移动：%1 -&gt; %2</translation>
    </message>
    <message>
        <source>Dropped: %1</source>
        <translation>丢弃：%1</translation>
    </message>
    <message>
        <source>Scales are for blocks of %1x%2, by their shapes</source>
        <translation>根据形状判断，缩放因子对应 %1x%2 的块</translation>
    </message>
    <message>
        <source>No loader is known to read the scales of these weights, and without them the model computes nonsense: %1.</source>
        <translation>已知的加载器都不读取这些权重的缩放系数，而没有它们模型的计算毫无意义：%1。</translation>
    </message>
    <message>
        <source>Leave out {--scaled}, or choose another precision for them.</source>
        <translation>请去掉 {--scaled}，或为它们选择其他精度。</translation>
    </message>
    <message>
        <source>{--scaled} changes nothing: no weight of a linear layer goes to fp8.</source>
        <translation>{--scaled} 不起作用：没有线性层的权重被转换为 fp8。</translation>
    </message>
    <message>
        <source>It holds no tensors.</source>
        <translation>该文件不含张量。</translation>
    </message>
    <message>
        <source>Give a file with a model&apos;s weights.</source>
        <translation>请指定含有模型权重的文件。</translation>
    </message>
    <message>
        <source>None of its tensors is intact.</source>
        <translation>该文件没有完好的张量。</translation>
    </message>
    <message>
        <source>The output is not the whole checkpoint. It lacks: %1.</source>
        <translation>输出不是完整的检查点。缺少：%1。</translation>
    </message>
    <message>
        <source>Two of its tensors would be named &quot;%1&quot;.</source>
        <translation>其中两个张量都将被命名为“%1”。</translation>
    </message>
    <message>
        <source>Salvage it to a file of its own format.</source>
        <translation>请将它抢救为与原格式相同的文件。</translation>
    </message>
    <message>
        <source>Only its tensors are written, as one flat dict.</source>
        <translation>只写出其张量，存为一个扁平的 dict。</translation>
    </message>
    <message>
        <source>Recovered, %1: %2 of %3 tensors</source>
        <translation>已恢复（%1）：%3 个张量中的 %2 个</translation>
    </message>
    <message>
        <source>%1: lost</source>
        <translation>%1：已丢失</translation>
    </message>
    <message>
        <source>%1: only %2 of %3 tensors survived</source>
        <translation>%1：%3 个张量中仅 %2 个完好</translation>
    </message>
    <message>
        <source>%1: survived whole</source>
        <translation>%1：完整保留</translation>
    </message>
    <message>
        <source>Its schedule-free optimizer was in training mode, so the saved weights are not those to evaluate.</source>
        <translation>其 schedule-free 优化器处于训练模式，所以保存的权重不是用于评估的权重。</translation>
    </message>
    <message>
        <source>Resume from it, call optimizer.eval(), and save again.</source>
        <translation>请从它恢复训练，调用 optimizer.eval() 后重新保存。</translation>
    </message>
    <message>
        <source>It holds tensors, but no weights: only such things as optimizer state or constants.</source>
        <translation>该文件含有张量，但没有权重：只有优化器状态或常量之类的内容。</translation>
    </message>
    <message>
        <source>It holds several models: %1.</source>
        <translation>该文件含有多个模型：%1。</translation>
    </message>
    <message>
        <source>Choose one with {--weights PATH}.</source>
        <translation>请用 {--weights PATH} 选择一个。</translation>
    </message>
    <message>
        <source>Look at it with &quot;tare inspect&quot;, and name any place that you want with {--weights}.</source>
        <translation>请用“tare inspect”查看，再用 {--weights} 指定所需的位置。</translation>
    </message>
    <message>
        <source>It holds several models: %1. Only %2 is taken; {--weights} names another.</source>
        <translation>该文件含有多个模型：%1。只选取了 %2；可用 {--weights} 指定其他模型。</translation>
    </message>
    <message>
        <source>Choose one with {--weights PATH}, or take them all with {--weights /}.</source>
        <translation>请用 {--weights PATH} 选择一个，或用 {--weights /} 全部选取。</translation>
    </message>
    <message>
        <source>It has no tensors at &quot;%1&quot;.</source>
        <translation>该文件在“%1”处没有张量。</translation>
    </message>
    <message>
        <source>&quot;tare inspect&quot; lists the paths in it.</source>
        <translation>“tare inspect”可列出其中的路径。</translation>
    </message>
    <message>
        <source>Its weights are at: %1.</source>
        <translation>其权重位于：%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds EMA weights, but plain ones were asked for.</source>
        <translation>“%1”含有的是 EMA 权重，但要求的是普通权重。</translation>
    </message>
    <message>
        <source>Leave out one of the two options.</source>
        <translation>请去掉这两个选项中的一个。</translation>
    </message>
    <message>
        <source>It holds only EMA weights, no plain ones.</source>
        <translation>该文件只有 EMA 权重，没有普通权重。</translation>
    </message>
    <message>
        <source>Ask for the EMA weights instead.</source>
        <translation>请改选 EMA 权重。</translation>
    </message>
    <message>
        <source>Some EMA tensors have no plain twin: %1.</source>
        <translation>部分 EMA 张量没有对应的普通权重：%1。</translation>
    </message>
    <message>
        <source>Keep both as they are ({--ema keep}).</source>
        <translation>请原样保留两者（{--ema keep}）。</translation>
    </message>
    <message>
        <source>Choose one with {--weights PATH}, or take the plain weights.</source>
        <translation>请用 {--weights PATH} 选择一个，或选取普通权重。</translation>
    </message>
    <message>
        <source>Take the plain weights ({--ema none}), or keep both as they are ({--ema keep}).</source>
        <translation>请选取普通权重（{--ema none}），或将两者原样保留（{--ema keep}）。</translation>
    </message>
    <message>
        <source>{--ema none} takes the plain names, as mmcv&apos;s own loader does; {--ema only} takes the ema_* copies.</source>
        <translation>{--ema none} 选取普通名称，与 mmcv 自己的加载程序一致；{--ema only} 选取 ema_* 副本。</translation>
    </message>
    <message>
        <source>Keep all ({--ema keep}), and choose with {--include} and {--rename}.</source>
        <translation>请全部保留（{--ema keep}），再用 {--include} 和 {--rename} 选择。</translation>
    </message>
    <message>
        <source>mmcv saved two copies of each weight, one as ema_*, and swaps them during training: the file does not show which is the EMA.</source>
        <translation>mmcv 为每个权重保存了两份副本（其中一份名为 ema_*），并在训练中交换它们：从文件中看不出哪份是 EMA。</translation>
    </message>
    <message>
        <source>It holds several EMA copies: %1.</source>
        <translation>该文件含有多个 EMA 副本：%1。</translation>
    </message>
    <message>
        <source>It holds no EMA weights.</source>
        <translation>该文件不含 EMA 权重。</translation>
    </message>
    <message>
        <source>Its EMA at %1 is a list without names, and the shapes do not show which weight each belongs to.</source>
        <translation>其位于 %1 的 EMA 是不带名称的列表，从形状也看不出各项属于哪个权重。</translation>
    </message>
    <message>
        <source>Some of its EMA tensors match no plain weight by name and shape: %1.</source>
        <translation>其部分 EMA 张量按名称和形状匹配不到普通权重：%1。</translation>
    </message>
    <message>
        <source>Its EMA is not a trained model yet: %1.</source>
        <translation>其 EMA 还不是训练好的模型：%1。</translation>
    </message>
    <message>
        <source>Use a later checkpoint, or one that has the plain weights.</source>
        <translation>请使用更晚的检查点，或带有普通权重的检查点。</translation>
    </message>
    <message>
        <source>Take the plain weights (%1).</source>
        <translation>请取普通权重（%1）。</translation>
    </message>
    <message>
        <source>Its EMA at %1 has other names than the plain weights, and lacks some of them.</source>
        <translation>其位于 %1 的 EMA 与普通权重名称不同，且缺少其中一部分。</translation>
    </message>
    <message>
        <source>Take it as it is ({--weights %1}), or the plain weights (%2).</source>
        <translation>请原样取用（{--weights %1}），或取普通权重（%2）。</translation>
    </message>
    <message>
        <source>Ask for the plain weights instead.</source>
        <translation>请改选普通权重。</translation>
    </message>
    <message>
        <source>It holds several EMA copies of &quot;%1&quot;.</source>
        <translation>该文件含有“%1”的多个 EMA 副本。</translation>
    </message>
    <message numerus="yes">
        <source>%n tensor(s) without an EMA copy keep their plain values: %1.</source>
        <translation>
            <numerusform>%n 个没有 EMA 副本的张量保留其普通权重的值：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a name that an index can hold.</source>
        <translation>索引中不能使用“%1”这个名称。</translation>
    </message>
    <message>
        <source>Use another name, or write one file.</source>
        <translation>请使用其他名称，或写成单个文件。</translation>
    </message>
    <message>
        <source>It would make more than %1 shards.</source>
        <translation>这会产生超过 %1 个分片。</translation>
    </message>
    <message>
        <source>Allow larger ones.</source>
        <translation>请提高分片上限。</translation>
    </message>
    <message>
        <source>It holds no optimizer state.</source>
        <translation>该文件不含优化器状态。</translation>
    </message>
    <message>
        <source>Kept: %1</source>
        <translation>保留：%1</translation>
    </message>
    <message>
        <source>Only what torch.save writes today, or wrote from 2017 to 2020, can be slimmed in place.</source>
        <translation>只有 torch.save 目前写出的格式，或它在 2017 至 2020 年间写出的格式，才能原地精简。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is sparse, quantized or without data, and cannot be sliced.</source>
        <translation>“%1”是稀疏、量化或没有数据的张量，无法切片。</translation>
    </message>
    <message>
        <source>Give the checkpoint that slimmable training saved.</source>
        <translation>请指定 slimmable 训练保存的检查点。</translation>
    </message>
    <message>
        <source>Two of its entries would be named &quot;%1&quot;.</source>
        <translation>其中两个条目都将被命名为“%1”。</translation>
    </message>
    <message>
        <source>That channel file was made for another supernet. Give those that this one was trained with.</source>
        <translation>该通道文件是为另一个超网制作的。请指定训练此超网时使用的通道文件。</translation>
    </message>
    <message>
        <source>%1 gives &quot;%2&quot; %3 output channels at full width, but it has %4.</source>
        <translation>%1 称“%2”在全宽度下有 %3 个输出通道，但实际有 %4 个。</translation>
    </message>
    <message>
        <source>%1 gives &quot;%2&quot; %3 input channels at full width, but it has %4.</source>
        <translation>%1 称“%2”在全宽度下有 %3 个输入通道，但实际有 %4 个。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a grouped convolution: its weight takes %2 of %3 input channels.</source>
        <translation>“%1”是分组卷积：其权重只接收 %3 个输入通道中的 %2 个。</translation>
    </message>
    <message>
        <source>Only plain and depthwise convolutions can be split.</source>
        <translation>只能拆分普通卷积和逐通道（depthwise）卷积。</translation>
    </message>
    <message>
        <source>%1 keeps %2 of the %3 channels of &quot;%4&quot;.</source>
        <translation>%1 保留了“%4”的 %3 个通道中的 %2 个。</translation>
    </message>
    <message>
        <source>Correct that file.</source>
        <translation>请更正该文件。</translation>
    </message>
    <message>
        <source>%1 does not list these layers, so they would stay at full width: %2.</source>
        <translation>%1 没有列出这些层，它们会保持全宽：%2。</translation>
    </message>
    <message>
        <source>Give all those that it was trained with.</source>
        <translation>请给出训练时用到的全部文件。</translation>
    </message>
    <message>
        <source>Put the channel files in the order of training.</source>
        <translation>请按训练时的顺序排列通道文件。</translation>
    </message>
    <message>
        <source>Run the supernet itself, or train the subnets further after splitting.</source>
        <translation>请直接运行超网，或在拆分后继续训练子网。</translation>
    </message>
    <message>
        <source>These layers follow a concatenation: %1. In training they read the first channels of each branch, but a split keeps the first of the whole, so the subnets would compute something else.</source>
        <translation>这些层位于拼接之后：%1。训练时它们读取每个分支的前几个通道，而拆分保留的是整体的前几个通道，子网的计算结果会不同。</translation>
    </message>
    <message>
        <source>These layers look like GroupNorm: %1. In training they normalised all channels, in other groups, so the subnets would compute something else.</source>
        <translation>这些层像是 GroupNorm：%1。训练时它们按不同的分组对所有通道归一化，子网的计算结果会不同。</translation>
    </message>
    <message>
        <source>It has none of the layers that %1 names: %2.</source>
        <translation>%1 中列出的层，该文件一个都没有：%2。</translation>
    </message>
    <message>
        <source>%1 names layers that it does not have: %2.</source>
        <translation>%1 列出了该文件没有的层：%2。</translation>
    </message>
    <message>
        <source>%1 is in the wrong place of the order: it keeps %2 channels of &quot;%3&quot;, but subnet %4 was trained with at least %5.</source>
        <translation>%1 在顺序中的位置有误：它保留了“%3”的 %2 个通道，但子网 %4 训练时至少使用了 %5 个。</translation>
    </message>
    <message>
        <source>%1 is last in the order, but does not match the masks of the subnet that ran last: it keeps %2 channels where %3 of &quot;%4&quot; has %5.</source>
        <translation>%1 排在最后，但与最后运行的子网的掩码不符：它保留了 %2 个通道，而“%4”的 %3 有 %5 个。</translation>
    </message>
    <message>
        <source>The number of subnets that it has BatchNorms for is %1, but the number of channel files is %2.</source>
        <translation>该文件含有 %1 个子网的 BatchNorm，但通道文件有 %2 个。</translation>
    </message>
    <message>
        <source>It lacks: %1.</source>
        <translation>该文件缺少：%1。</translation>
    </message>
    <message>
        <source>Only it has: %1.</source>
        <translation>仅该文件有：%1。</translation>
    </message>
    <message>
        <source>These differ in shape or kind: %1.</source>
        <translation>这些项的形状或类型不同：%1。</translation>
    </message>
    <message>
        <source>Its tensors do not match those of %1. %2</source>
        <translation>其张量与 %1 的张量不匹配。%2</translation>
    </message>
    <message>
        <source>Give checkpoints of one model, or leave those tensors out with {--exclude}.</source>
        <translation>请指定同一模型的检查点，或用 {--exclude} 丢弃这些张量。</translation>
    </message>
    <message>
        <source>Some names differ only by a prefix: make them equal with {--rename}.</source>
        <translation>有些名称仅前缀不同：请用 {--rename} 使其一致。</translation>
    </message>
    <message>
        <source>Leave it out with {--exclude}.</source>
        <translation>请用 {--exclude} 将其丢弃。</translation>
    </message>
    <message>
        <source>Take the plain weights of all ({--ema none}), or leave those inputs out.</source>
        <translation>请全部取普通权重（{--ema none}），或去掉那些输入。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is quantized, so it cannot be averaged.</source>
        <translation>“%1”是量化张量，因此无法求平均。</translation>
    </message>
    <message>
        <source>Average the checkpoints in full precision, and quantize the result.</source>
        <translation>请对全精度的检查点求平均，再量化结果。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a meta tensor: it has a shape but no data.</source>
        <translation>“%1”是 meta 张量：只有形状，没有数据。</translation>
    </message>
    <message>
        <source>An average cannot also replace or restore a part.</source>
        <translation>求平均时不能同时替换或还原组件。</translation>
    </message>
    <message>
        <source>Convert the result to do that.</source>
        <translation>如有需要，请再对结果进行转换。</translation>
    </message>
    <message>
        <source>Only some inputs have a trained EMA, so EMA weights would be mixed with plain ones.</source>
        <translation>只有部分输入有训练好的 EMA，EMA 权重会与普通权重混在一起。</translation>
    </message>
    <message>
        <source>It is a LoRA adapter, and the mean of its factors is not the mean of what they do: %1.</source>
        <translation>这是 LoRA 适配器，其因子的平均并不等于其效果的平均：%1。</translation>
    </message>
    <message>
        <source>Merge each adapter into its base model, and average those.</source>
        <translation>请先把每个适配器合并进其基础模型，再求平均。</translation>
    </message>
    <message>
        <source>Choose other {--ratios}, or leave them out with {--exclude} and measure them again.</source>
        <translation>请选择其他 {--ratios}，或用 {--exclude} 去掉它们后重新统计。</translation>
    </message>
    <message>
        <source>Where the inputs&apos; dtypes differ, one that holds them all is written: %1.</source>
        <translation>各输入的 dtype 不同时，以能容纳它们全部的 dtype 写出：%1。</translation>
    </message>
    <message>
        <source>Another input, %1: %2</source>
        <translation>另一个输入 %1：%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is quantized, which safetensors cannot hold.</source>
        <translation>“%1”是量化张量，safetensors 无法存放。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, which safetensors cannot hold.</source>
        <translation>“%1”的类型是 %2，safetensors 无法存放。</translation>
    </message>
    <message>
        <source>%1, with their fp8 scales applied</source>
        <translation>%1，已应用其 fp8 缩放因子</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, which only GGUF can hold.</source>
        <translation>&quot;%1&quot; 是 %2，只有 GGUF 能保存。</translation>
    </message>
    <message>
        <source>To decode it, give a precision, such as {--precision fp16}.</source>
        <translation>要解码，请指定精度，例如 {--precision fp16}。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is sparse, and would take %2 when dense.</source>
        <translation>“%1”是稀疏张量，转为稠密后将占用 %2。</translation>
    </message>
    <message>
        <source>Leave it out with {--exclude}, and load the result with strict=False.</source>
        <translation>请用 {--exclude} 去掉它，并以 strict=False 加载结果。</translation>
    </message>
    <message>
        <source>safetensors holds only tensors, so these entries are left out ({--format torch} keeps plain values): %1.</source>
        <translation>safetensors 只存放张量，因此这些条目被丢弃（{--format torch} 可保留简单的值）：%1。</translation>
    </message>
    <message>
        <source>%1: the same, apart from rounding to %2.</source>
        <translation>%1：除舍入到 %2 外相同。</translation>
    </message>
    <message>
        <source>%1: %2 of %3 tensors differ.</source>
        <translation>%1：%3 个张量中有 %2 个不同。</translation>
    </message>
    <message>
        <source>%1: the same.</source>
        <translation>%1：相同。</translation>
    </message>
    <message>
        <source>B has the prefix &quot;%1&quot; where A has none, in %2 of the names.</source>
        <translation>有 %2 个名称在 B 中带前缀“%1”，在 A 中则没有。</translation>
    </message>
    <message>
        <source>A has the prefix &quot;%1&quot; where B has none, in %2 of the names.</source>
        <translation>有 %2 个名称在 A 中带前缀“%1”，在 B 中则没有。</translation>
    </message>
    <message>
        <source>A has the prefix &quot;%1&quot; where B has &quot;%2&quot;, in %3 of the names.</source>
        <translation>有 %3 个名称在 A 中带前缀“%1”，在 B 中则为“%2”。</translation>
    </message>
    <message>
        <source>They are the same, apart from rounding to %1.</source>
        <translation>除舍入到 %1 外，两者相同。</translation>
    </message>
    <message>
        <source>They differ: %1 changed, %2 only in A, %3 only in B, %4 the same.</source>
        <translation>两者不同：%1 个有变化，%2 个仅 A 中有，%3 个仅 B 中有，%4 个相同。</translation>
    </message>
    <message>
        <source>They are the same within the tolerance: %1 close, %2 equal.</source>
        <translation>两者在容差范围内相同：%1 个接近，%2 个相等。</translation>
    </message>
    <message>
        <source>They are the same: %1 compared, all equal.</source>
        <translation>两者相同：比较了 %1 个，全部相等。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a name that safetensors allows.</source>
        <translation>safetensors 不允许使用“%1”这个名称。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a DTensor or a ShardedTensor, so the file holds only one rank&apos;s share.</source>
        <translation>“%1”是 DTensor 或 ShardedTensor，所以该文件只含一个 rank 的部分。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a special kind of tensor that only its own class can unpack.</source>
        <translation>“%1”是特殊类型的张量，只有它自己的类才能解包。</translation>
    </message>
    <message>
        <source>The model needs this extra state to load, and the output cannot hold it: %1.</source>
        <translation>模型加载需要这些额外状态，而输出无法容纳：%1。</translation>
    </message>
    <message>
        <source>These entries are left out, because they are not weights or would keep the file from loading safely: %1.</source>
        <translation>这些条目被丢弃，因为它们不是权重，或会使文件无法安全加载：%1。</translation>
    </message>
    <message>
        <source>It has no weights at its top level or under state_dict.</source>
        <translation>该文件的顶层和 state_dict 下都没有权重。</translation>
    </message>
    <message>
        <source>It is a supernet of mmrazor 1.x: it has candidate_bn layers.</source>
        <translation>这是 mmrazor 1.x 的超网：它含有 candidate_bn 层。</translation>
    </message>
    <message>
        <source>Those files do not say which channels feed each layer; only tracing the model does. Export the subnets with mmrazor 1.x itself.</source>
        <translation>这类文件未说明各层的输入来自哪些通道，只有追踪模型才能得知。请直接用 mmrazor 1.x 导出子网。</translation>
    </message>
    <message>
        <source>Save the checkpoint to a file first.</source>
        <translation>请先将检查点保存为文件。</translation>
    </message>
    <message>
        <source>It became shorter while it was being read.</source>
        <translation>该文件在读取过程中变短了。</translation>
    </message>
    <message>
        <source>Nothing can be saved there: %1.</source>
        <translation>无法在该位置保存任何内容：%1。</translation>
    </message>
    <message>
        <source>Close the program that has it open, then try again.</source>
        <translation>请关闭正在使用该文件的程序，然后重试。</translation>
    </message>
    <message>
        <source>A part of Tare could not be loaded: %1.</source>
        <translation>无法加载 Tare 的某个组件：%1。</translation>
    </message>
    <message>
        <source>Install Tare again.</source>
        <translation>请重新安装 Tare。</translation>
    </message>
    <message>
        <source>Give exactly two files.</source>
        <translation>请指定且只指定两个文件。</translation>
    </message>
    <message>
        <source>%1 (%2 NaN or inf)</source>
        <translation>%1（%2 个 NaN 或 inf）</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Largest change</source>
        <translation>最大变化</translation>
    </message>
    <message>
        <source>Relative</source>
        <translation>相对变化</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>余弦相似度</translation>
    </message>
    <message>
        <source>Only in A</source>
        <translation>仅 A 中有</translation>
    </message>
    <message>
        <source>Only in B</source>
        <translation>仅 B 中有</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>有变化</translation>
    </message>
    <message>
        <source>--ignore-prefix compares those too.</source>
        <translation>使用 --ignore-prefix 可一并比较这些名称。</translation>
    </message>
    <message>
        <source>Over all float tensors, the largest change is %1 and the relative change %2.</source>
        <translation>在所有浮点张量中，最大变化为 %1，相对变化为 %2。</translation>
    </message>
    <message>
        <source>Compare the weights of two checkpoints. Exits with 0 if the same, 1 if not, 2 on trouble.</source>
        <translation>比较两个检查点的权重。相同时退出码为 0，不同为 1，出错为 2。</translation>
    </message>
    <message>
        <source>Compare every entry by its path: optimizer state, numbers and metadata too.</source>
        <translation>按路径比较所有条目，包括优化器状态、数字和元数据。</translation>
    </message>
    <message>
        <source>Forgive a tensor whose values all differ by at most X, in any dtype.</source>
        <translation>若张量各值的差异均不超过 X，则视为相同，不论 dtype。</translation>
    </message>
    <message>
        <source>Also pair names that differ only by a prefix.</source>
        <translation>仅前缀不同的名称也进行配对。</translation>
    </message>
    <message>
        <source>An average takes two checkpoints or more, and there are %1.</source>
        <translation>求平均至少需要两个检查点，而目前有 %1 个。</translation>
    </message>
    <message>
        <source>%1 and %2 are of different series, so it is unclear which are the last.</source>
        <translation>%1 和 %2 属于不同的序列，无法确定哪些是最后的。</translation>
    </message>
    <message>
        <source>Give the folder of one run, or name the files to average.</source>
        <translation>请指定单个实验的文件夹，或列出要平均的文件。</translation>
    </message>
    <message>
        <source>not among the last</source>
        <translation>不在最后几个之中</translation>
    </message>
    <message>
        <source>an earlier average</source>
        <translation>先前的平均结果</translation>
    </message>
    <message>
        <source>made from %1</source>
        <translation>由 %1 生成</translation>
    </message>
    <message>
        <source>%1 and %2 are different kinds of file, so one may have been made from the checkpoints of the other kind.</source>
        <translation>%1 和 %2 是不同种类的文件，其中一个可能是由另一种检查点生成的。</translation>
    </message>
    <message>
        <source>Name the files to average.</source>
        <translation>请指明要求平均的文件。</translation>
    </message>
    <message>
        <source>the same file as %1</source>
        <translation>与 %1 是同一个文件</translation>
    </message>
    <message>
        <source>the same weights as %1</source>
        <translation>与 %1 的权重相同</translation>
    </message>
    <message>
        <source>There are %1 checkpoints and %2 ratios. Give one for each.</source>
        <translation>检查点有 %1 个，比例有 %2 个。请为每个检查点指定一个比例。</translation>
    </message>
    <message>
        <source>The ratios must add up to more than zero.</source>
        <translation>比例之和必须大于零。</translation>
    </message>
    <message>
        <source>Its name does not tell whether &quot;%1&quot; is better low or high.</source>
        <translation>从名称无法判断“%1”是越低越好还是越高越好。</translation>
    </message>
    <message>
        <source>Say which, with {--prefer low} or {--prefer high}.</source>
        <translation>请用 {--prefer low} 或 {--prefer high} 指明。</translation>
    </message>
    <message>
        <source>Name the one to go by with {--metric}.</source>
        <translation>请用 {--metric} 指定所依据的指标。</translation>
    </message>
    <message>
        <source>Say where it is with {--metric PATH}, or leave out {--best}.</source>
        <translation>请用 {--metric PATH} 指明其位置，或去掉 {--best}。</translation>
    </message>
    <message>
        <source>%1 holds weights that differ between the inputs, and would be copied from the last.</source>
        <translation>%1 中的权重在各输入间不同，却只会从最后一个复制。</translation>
    </message>
    <message>
        <source>Average that file on its own too, and put the result into the folder.</source>
        <translation>请单独平均该文件，并把结果放入文件夹。</translation>
    </message>
    <message>
        <source>{--metric} and {--prefer} need {--best}.</source>
        <translation>{--metric} 和 {--prefer} 需要与 {--best} 一起使用。</translation>
    </message>
    <message>
        <source>The files do not say what their metric is, so it may be better low or high.</source>
        <translation>文件没有说明指标是什么，所以不知是越低越好还是越高越好。</translation>
    </message>
    <message>
        <source>its metric is not finite</source>
        <translation>其指标不是有限值</translation>
    </message>
    <message>
        <source>it has no metric</source>
        <translation>没有指标</translation>
    </message>
    <message>
        <source>Its metric is &quot;%1&quot;, but that of %2 is &quot;%3&quot;.</source>
        <translation>其指标是“%1”，而 %2 的指标是“%3”。</translation>
    </message>
    <message>
        <source>None of the checkpoints has a metric to choose by.</source>
        <translation>所有检查点都没有可供挑选的指标。</translation>
    </message>
    <message>
        <source>not among the lowest</source>
        <translation>不在最低之列</translation>
    </message>
    <message>
        <source>not among the highest</source>
        <translation>不在最高之列</translation>
    </message>
    <message>
        <source>%1 checkpoints were asked for, but only %2 could be ranked.</source>
        <translation>要求选取 %1 个检查点，但只有 %2 个可以排名。</translation>
    </message>
    <message>
        <source>With these ratios, values of &quot;%1&quot; would overflow %2.</source>
        <translation>按这些比例，“%1”的值在 %2 下会溢出。</translation>
    </message>
    <message>
        <source>Choose other ratios, or a wider precision such as {--precision fp32}.</source>
        <translation>请选择其他比例，或范围更大的精度，如 {--precision fp32}。</translation>
    </message>
    <message>
        <source>It has too many entries to compare them all.</source>
        <translation>该文件的条目太多，无法全部比较。</translation>
    </message>
    <message>
        <source>Compare only the weights.</source>
        <translation>请只比较权重。</translation>
    </message>
    <message>
        <source>Wait for the save or the download to finish, or use an earlier checkpoint.</source>
        <translation>请等待保存或下载完成，或使用更早的检查点。</translation>
    </message>
    <message>
        <source>It is a shard of %1, whose index is missing. %2 of its %3 shards are there.</source>
        <translation>它是 %1 的分片，但缺少索引。%3 个分片中现有 %2 个。</translation>
    </message>
    <message>
        <source>Its save is not complete: %1 is missing.</source>
        <translation>保存不完整：缺少 %1。</translation>
    </message>
    <message>
        <source>It is not valid JSON, so the adapter&apos;s base is unknown.</source>
        <translation>它不是有效的 JSON，因此无法得知适配器的基础模型。</translation>
    </message>
    <message>
        <source>It points at &quot;%1&quot;, which is not there.</source>
        <translation>它指向“%1”，但该项不存在。</translation>
    </message>
    <message>
        <source>%1 is a link that leads to no file.</source>
        <translation>%1 是一个不指向任何文件的链接。</translation>
    </message>
    <message>
        <source>Mend it or delete it.</source>
        <translation>请修正或删除它。</translation>
    </message>
    <message>
        <source>its tensors have other names or shapes</source>
        <translation>其张量的名称或形状不同</translation>
    </message>
    <message>
        <source>its %1 is %2, not %3</source>
        <translation>其 %1 为 %2，而非 %3</translation>
    </message>
    <message>
        <source>the epoch or step inside it does not lead up to %1</source>
        <translation>其中记录的轮次或步数与 %1 接不上</translation>
    </message>
    <message>
        <source>%1 does not list it among the files of its run</source>
        <translation>%1 未将它列入自己实验的文件</translation>
    </message>
    <message>
        <source>The system would not start another thread.</source>
        <translation>系统无法启动新的线程。</translation>
    </message>
    <message>
        <source>Close other programs, or raise the limits on processes and memory (ulimit).</source>
        <translation>请关闭其他程序，或提高进程数和内存的上限（ulimit）。</translation>
    </message>
    <message>
        <source>%1 marks it as not yet written to its end.</source>
        <translation>%1 表明它尚未写完。</translation>
    </message>
    <message>
        <source>From &quot;%1&quot; on it is all zeros, as after a save or a download that did not finish.</source>
        <translation>从“%1”起全是零，像是保存或下载未完成。</translation>
    </message>
    <message>
        <source>Get the file again, or use an earlier checkpoint.</source>
        <translation>请重新获取该文件，或使用更早的检查点。</translation>
    </message>
    <message>
        <source>It holds files of an earlier model, and was left when Tare was killed while replacing that. Delete it, or move its files back.</source>
        <translation>其中是先前模型的文件，因 Tare 在替换时被强制结束而遗留。请删除它，或将其中的文件移回。</translation>
    </message>
    <message>
        <source>Ranks of this kind cannot be salvaged together.</source>
        <translation>这类 rank 无法一起抢救。</translation>
    </message>
    <message>
        <source>Salvage the damaged file on its own.</source>
        <translation>请单独抢救损坏的文件。</translation>
    </message>
    <message>
        <source>Rank %1 is missing: there is no %2.</source>
        <translation>缺少 rank %1：没有 %2。</translation>
    </message>
    <message>
        <source>Copy the files of all ranks into this folder. Each machine may have saved only its own.</source>
        <translation>请把所有 rank 的文件复制到此文件夹。每台机器可能只保存了自己的部分。</translation>
    </message>
    <message>
        <source>Merge the ranks with the trainer&apos;s own tool, and convert its result.</source>
        <translation>请用训练框架自带的工具合并各 rank，再转换其结果。</translation>
    </message>
    <message>
        <source>Use another checkpoint, or save it again with the weights gathered from all ranks.</source>
        <translation>请使用其他检查点，或从所有 rank 汇总权重后重新保存。</translation>
    </message>
    <message>
        <source>Its state dict is empty.</source>
        <translation>其 state dict 为空。</translation>
    </message>
    <message>
        <source>Give the folder that has the files of all ranks.</source>
        <translation>请指定包含所有 rank 文件的文件夹。</translation>
    </message>
    <message>
        <source>Its weights are empty placeholders, without values: %1.</source>
        <translation>其权重是没有数值的空占位符：%1。</translation>
    </message>
    <message>
        <source>Tare does not write %1 files, and no program would load one under that name.</source>
        <translation>Tare 不写 %1 文件，用这个名称也没有程序能加载它。</translation>
    </message>
    <message>
        <source>Name it .safetensors, or .pth for PyTorch&apos;s format.</source>
        <translation>请命名为 .safetensors，PyTorch 格式则用 .pth。</translation>
    </message>
    <message>
        <source>Only converting and averaging write GGUF.</source>
        <translation>只有转换和求平均会写出 GGUF。</translation>
    </message>
    <message>
        <source>These variances would be negative, so the model would compute NaN: %1.</source>
        <translation>这些方差会是负数，模型会算出 NaN：%1。</translation>
    </message>
    <message>
        <source>The inputs have different masks, whose mean is neither 0 nor 1: %1.</source>
        <translation>各输入的掩码不同，其平均既不是 0 也不是 1：%1。</translation>
    </message>
    <message>
        <source>Average checkpoints from after the last pruning, or make the pruning permanent first.</source>
        <translation>请对最后一次剪枝之后的检查点求平均，或先把剪枝固化。</translation>
    </message>
    <message>
        <source>The average would not be finite. %1</source>
        <translation>平均结果不是有限值。%1</translation>
    </message>
    <message>
        <source>Leave that checkpoint out.</source>
        <translation>请去掉该检查点。</translation>
    </message>
    <message>
        <source>By its name it is one rank of a model that was cut into several.</source>
        <translation>从名称看，它是被切成多份的模型中的一个 rank。</translation>
    </message>
    <message>
        <source>By its name it is one shard, only a part of a model.</source>
        <translation>从名称看，它是一个分片，只是模型的一部分。</translation>
    </message>
    <message>
        <source>For the whole, give its folder or its index.</source>
        <translation>要处理整个模型，请给出其文件夹或索引。</translation>
    </message>
    <message>
        <source>never updated</source>
        <translation>从未更新</translation>
    </message>
    <message>
        <source>%1 its starting value, after %2 updates with a decay of %3</source>
        <translation>以衰减率 %3 更新 %2 次后，%1 仍是初始值</translation>
    </message>
    <message>
        <source>%1 updates</source>
        <translation>已更新 %1 次</translation>
    </message>
    <message>
        <source>its BatchNorm statistics are still near their starting values</source>
        <translation>其 BatchNorm 统计量仍接近初始值</translation>
    </message>
    <message>
        <source>not a trained model yet: %1</source>
        <translation>还不是训练好的模型：%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one rank&apos;s share of FSDP&apos;s flattened weights.</source>
        <translation>“%1”是 FSDP 扁平化权重中一个 rank 的部分。</translation>
    </message>
    <message>
        <source>It is one rank of a model that was cut into several: its %1 is %2.</source>
        <translation>它是被切成多份的模型中的一个 rank：其 %1 为 %2。</translation>
    </message>
    <message>
        <source>Its network is packed into a byte string, as skorch saves one. The tensors beside that are not the model.</source>
        <translation>其网络被打包在一个字节串中，skorch 就是这样保存的。旁边的张量并不是模型。</translation>
    </message>
    <message>
        <source>Save the network&apos;s state_dict() from Python (in skorch: save_params), and convert that.</source>
        <translation>请在 Python 中保存网络的 state_dict()（skorch 中用 save_params），再转换它。</translation>
    </message>
    <message>
        <source>Save its state_dict() from PyTorch, and convert that with {--format torch}.</source>
        <translation>请在 PyTorch 中保存其 state_dict()，再用 {--format torch} 转换。</translation>
    </message>
    <message>
        <source>Use the file as it is: that program loads no other form of it.</source>
        <translation>请直接使用该文件：该程序不能加载它的其他形式。</translation>
    </message>
    <message>
        <source>It is a YOLO model. Ultralytics and YOLOv5 load only the whole pickled network, not bare weights.</source>
        <translation>这是 YOLO 模型。Ultralytics 和 YOLOv5 只加载完整 pickle 的网络，不加载单纯的权重。</translation>
    </message>
    <message>
        <source>{&quot;tare repair --drop optimizer&quot;} makes a smaller file that they load. For other formats, use their own export.</source>
        <translation>{“tare repair --drop optimizer”}可生成它们能加载的更小文件。其他格式请用它们自带的导出功能。</translation>
    </message>
    <message>
        <source>It is a hypernetwork of A1111, which needs its nested layout and its settings.</source>
        <translation>这是 A1111 的超网络，它需要其嵌套结构和设置。</translation>
    </message>
    <message>
        <source>It is a voice model, whose program builds the network from the config beside the weights.</source>
        <translation>这是语音模型，其程序根据权重旁边的 config 构建网络。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid pattern.</source>
        <translation>“%1”不是有效的模式。</translation>
    </message>
    <message>
        <source>Close each [ with a ]. For a [ in a name, write [[].</source>
        <translation>每个 [ 都要用 ] 闭合。名称中的 [ 请写成 [[]。</translation>
    </message>
    <message>
        <source>{--format} contradicts the extension of %1.</source>
        <translation>{--format} 与 %1 的扩展名矛盾。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Tied, and written twice ({--tied once} writes one): %1</source>
        <translation>共享且写入了两次（{--tied once} 只写一份）：%1</translation>
    </message>
    <message>
        <source>{--dtype} needs {--save-inf}; without that, the files would be removed.</source>
        <translation>{--dtype} 需要与 {--save-inf} 一起使用；否则这些文件会被删除。</translation>
    </message>
    <message>
        <source>{--save-inf} rewrites files in place and cannot be undone, so {--trash} does not apply.</source>
        <translation>{--save-inf} 会原地重写文件且无法撤销，因此 {--trash} 不适用。</translation>
    </message>
    <message>
        <source>It holds more than %1 models.</source>
        <translation>它包含超过 %1 个模型。</translation>
    </message>
    <message>
        <source>Read from %1 in the archive.</source>
        <translation>读取自压缩包中的 %1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a DTensor whose layout Tare does not know.</source>
        <translation>“%1”是 Tare 不了解其布局的 DTensor。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was saved before the ranks had added their terms up.</source>
        <translation>“%1”是在各 rank 求和之前保存的。</translation>
    </message>
    <message>
        <source>Only some of its ranks have &quot;%1&quot;.</source>
        <translation>只有部分 rank 含有“%1”。</translation>
    </message>
    <message>
        <source>It holds the ranks of several saves, such as %1 and %2.</source>
        <translation>它包含多次保存的 rank，例如 %1 和 %2。</translation>
    </message>
    <message>
        <source>Move the files of one into a folder of their own.</source>
        <translation>请把其中一次的文件移到单独的文件夹。</translation>
    </message>
    <message>
        <source>The sizes of its ZeRO partitions do not match the parameters that it lists.</source>
        <translation>其 ZeRO 分区的大小与所列参数不符。</translation>
    </message>
    <message>
        <source>It has no ZeRO master weights, so those in the type of training are taken.</source>
        <translation>它没有 ZeRO 主权重，因此采用训练类型的权重。</translation>
    </message>
    <message>
        <source>It was cut by tensors, layers or experts, and only the model&apos;s code knows how.</source>
        <translation>它按张量、层或专家切分，只有模型的代码知道切分方式。</translation>
    </message>
    <message>
        <source>%1 is of another save than rank 0.</source>
        <translation>%1 与 rank 0 不属于同一次保存。</translation>
    </message>
    <message>
        <source>Give the files of one step.</source>
        <translation>请提供同一步的文件。</translation>
    </message>
    <message>
        <source>Its files do not say how many ranks there were. If %1 is lost, the tensors are too short.</source>
        <translation>其文件未记录 rank 数量。如果 %1 丢失，张量就会偏短。</translation>
    </message>
    <message>
        <source>These files in %1 would be replaced, and may be your own: %2.</source>
        <translation>%1 中的这些文件将被替换，而它们可能是您自己的：%2。</translation>
    </message>
    <message>
        <source>Move them away, or choose another folder.</source>
        <translation>请将其移走，或选择其他文件夹。</translation>
    </message>
    <message>
        <source>Two of its files would have this name.</source>
        <translation>它的两个文件都会使用这个名称。</translation>
    </message>
    <message>
        <source>Rename one of them.</source>
        <translation>请重命名其中一个。</translation>
    </message>
    <message>
        <source>The zip archive cannot be written.</source>
        <translation>无法写入 zip 压缩包。</translation>
    </message>
    <message>
        <source>Write a folder instead.</source>
        <translation>请改为写成文件夹。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a name that a zip archive can hold.</source>
        <translation>“%1”不是 zip 压缩包可以保存的名称。</translation>
    </message>
    <message>
        <source>Rename that file.</source>
        <translation>请重命名该文件。</translation>
    </message>
    <message>
        <source>This Tare was built without QuaZip, so it cannot write a zip archive.</source>
        <translation>此 Tare 构建时未包含 QuaZip，无法写入 zip 压缩包。</translation>
    </message>
    <message>
        <source>Write a folder, and zip that.</source>
        <translation>请写成文件夹后再压缩。</translation>
    </message>
    <message>
        <source>copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>已编辑</translation>
    </message>
    <message>
        <source>converted</source>
        <translation>已转换</translation>
    </message>
    <message>
        <source>left out as training state</source>
        <translation>作为训练状态略去</translation>
    </message>
    <message>
        <source>left out as hidden</source>
        <translation>作为隐藏文件略去</translation>
    </message>
    <message>
        <source>left out as other copies of the weights</source>
        <translation>作为权重的其他副本略去</translation>
    </message>
    <message>
        <source>left out with their part</source>
        <translation>随所属部件略去</translation>
    </message>
    <message>
        <source>left out as made for another kind of model</source>
        <translation>因属于另一类模型而略去</translation>
    </message>
    <message>
        <source>The config says %1, so that the loader does not cast the tensors that would not fit.</source>
        <translation>配置写为 %1，以免加载器转换放不下的张量。</translation>
    </message>
    <message>
        <source>from_pretrained does not read the scales of {--scaled}.</source>
        <translation>from_pretrained 不读取 {--scaled} 的缩放因子。</translation>
    </message>
    <message>
        <source>Write one file, or leave out {--scaled}.</source>
        <translation>请写成单个文件，或去掉 {--scaled}。</translation>
    </message>
    <message>
        <source>Only some layers would lose their scales, and the config cannot say which.</source>
        <translation>只有部分层会失去缩放因子，而配置无法说明是哪些。</translation>
    </message>
    <message>
        <source>Widen all layers, or none.</source>
        <translation>请加宽所有层，或都不加宽。</translation>
    </message>
    <message>
        <source>The config says that the output layer is not tied, and the weights have none, so it would be random.</source>
        <translation>配置表明输出层未绑定，而权重中没有输出层，它将是随机的。</translation>
    </message>
    <message>
        <source>If it was tied in training, set tie_word_embeddings to true in config.json.</source>
        <translation>如果训练时是绑定的，请在 config.json 中将 tie_word_embeddings 设为 true。</translation>
    </message>
    <message>
        <source>Its %1 is not valid JSON.</source>
        <translation>其 %1 不是有效的 JSON。</translation>
    </message>
    <message>
        <source>PEFT keeps the alpha of %1 in adapter_config.json. Without that, its strength is unknown.</source>
        <translation>PEFT 把 %1 的 alpha 保存在 adapter_config.json 中。没有它，强度就无从得知。</translation>
    </message>
    <message>
        <source>Give the folder that has both files. If forced, alpha is taken to be the rank.</source>
        <translation>请指定同时包含这两个文件的文件夹。若强制执行，alpha 按等于秩处理。</translation>
    </message>
    <message>
        <source>Correct it, or take the files from another folder with {--files-from}.</source>
        <translation>请更正，或用 {--files-from} 从其他文件夹获取文件。</translation>
    </message>
    <message>
        <source>Give {--files-from} the folder of the model that these weights are for.</source>
        <translation>请为 {--files-from} 指定这些权重所属模型的文件夹。</translation>
    </message>
    <message>
        <source>By the config, &quot;%1&quot; should be %2, but it is %3.</source>
        <translation>按配置“%1”应为 %2，但实际是 %3。</translation>
    </message>
    <message>
        <source>The config has %1 layers, and the weights have %2.</source>
        <translation>配置有 %1 层，而权重有 %2 层。</translation>
    </message>
    <message>
        <source>The last rank seems to be missing: copy %1 into this folder.</source>
        <translation>似乎缺少最后一个 rank：请把 %1 复制到此文件夹。</translation>
    </message>
    <message>
        <source>Give the folder that has the model&apos;s config.json with {--files-from}.</source>
        <translation>请用 {--files-from} 指定含有该模型 config.json 的文件夹。</translation>
    </message>
    <message>
        <source>The LoRA changes the vocabulary to %1 words, but has no tokenizer, so the base&apos;s is kept.</source>
        <translation>该 LoRA 把词表改为 %1 个词，但没有分词器，因此保留基础模型的分词器。</translation>
    </message>
    <message>
        <source>The tokenizer is the LoRA&apos;s.</source>
        <translation>分词器取自 LoRA。</translation>
    </message>
    <message>
        <source>Its adapter does not have the names under which PEFT saves one, so it would not be loaded.</source>
        <translation>其适配器的名称与 PEFT 保存时不同，因此不会被加载。</translation>
    </message>
    <message>
        <source>Save it with PEFT&apos;s save_pretrained, or write one file.</source>
        <translation>请用 PEFT 的 save_pretrained 保存，或写成单个文件。</translation>
    </message>
    <message>
        <source>There is no config.json, which from_pretrained needs. {--files-from} takes it from another folder.</source>
        <translation>没有 from_pretrained 所需的 config.json。{--files-from} 可从其他文件夹获取。</translation>
    </message>
    <message>
        <source>The files are those of a whole pipeline, but the weights are one network.</source>
        <translation>这些文件属于整条流水线，但权重只是一个网络。</translation>
    </message>
    <message>
        <source>Give the subfolder of that network, such as unet, to {--files-from}.</source>
        <translation>请为 {--files-from} 指定该网络的子文件夹，例如 unet。</translation>
    </message>
    <message>
        <source>No tensor is left for %1, which the model needs.</source>
        <translation>模型所需的 %1 没有剩下任何张量。</translation>
    </message>
    <message>
        <source>Check {--include} and {--exclude}.</source>
        <translation>请检查 {--include} 和 {--exclude}。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not start with the name of a subfolder, so it has no place.</source>
        <translation>“%1”不以子文件夹名开头，因此无处存放。</translation>
    </message>
    <message>
        <source>Leave the start of the names as it is, or convert one subfolder.</source>
        <translation>请保持名称开头不变，或只转换一个子文件夹。</translation>
    </message>
    <message>
        <source>Its optimizer files hold ZeRO&apos;s only weights in full precision.</source>
        <translation>其优化器文件中保存着 ZeRO 唯一的全精度权重。</translation>
    </message>
    <message>
        <source>It has no files that hold only optimizer state.</source>
        <translation>它没有只含优化器状态的文件。</translation>
    </message>
    <message>
        <source>So ZeRO&apos;s files beside it stay.</source>
        <translation>因此旁边的 ZeRO 文件将保留。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>基础</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Could free</source>
        <translation>可释放</translation>
    </message>
    <message>
        <source>safer</source>
        <translation>更安全</translation>
    </message>
    <message>
        <source>Suggestions:</source>
        <translation>建议：</translation>
    </message>
    <message>
        <source>Nothing was changed. The window&apos;s Library does all of these. So do &quot;tare prune&quot; for runs, and for pickles and fp32 &quot;tare convert --replace-original trash&quot; with the preset make-safe or save-space.</source>
        <translation>未做任何更改。窗口中的模型库可以执行以上全部操作。也可对实验使用 &quot;tare prune&quot;，对 pickle 和 fp32 使用 &quot;tare convert --replace-original trash&quot; 加预设 make-safe 或 save-space。</translation>
    </message>
    <message numerus="yes">
        <source>%n model(s), %1</source>
        <translation>
            <numerusform>%n 个模型，%1</numerusform>
        </translation>
    </message>
    <message>
        <source>List the models in folders: what they are, which are unsafe or copies, and what could be freed.</source>
        <translation>列出文件夹中的模型：它们是什么、哪些不安全或重复、可以释放多少空间。</translation>
    </message>
    <message>
        <source>Only list them, from their indexes. Look for neither copies nor savings.</source>
        <translation>仅根据索引列出，不查找副本或可节省的空间。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a kind of tensor that GGUF cannot hold.</source>
        <translation>&quot;%1&quot; 是 GGUF 无法保存的张量类型。</translation>
    </message>
    <message>
        <source>Convert the model from before it was quantized, or leave the tensor out with {--exclude}.</source>
        <translation>请转换量化前的模型，或用 {--exclude} 排除该张量。</translation>
    </message>
    <message>
        <source>Its GGUF metadata has a value of the unknown type %1.</source>
        <translation>其 GGUF 元数据含有未知类型 %1 的值。</translation>
    </message>
    <message>
        <source>Its GGUF header is larger than %1.</source>
        <translation>其 GGUF 头大于 %1。</translation>
    </message>
    <message>
        <source>Its GGUF metadata has an array of arrays, which no program loads.</source>
        <translation>其 GGUF 元数据含有嵌套数组，任何程序都无法加载。</translation>
    </message>
    <message>
        <source>Verify every byte</source>
        <translation>校验每个字节</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>放回原处</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>检查点</translation>
    </message>
    <message>
        <source>Diffusion model</source>
        <translation>扩散模型</translation>
    </message>
    <message>
        <source>Language model</source>
        <translation>语言模型</translation>
    </message>
    <message>
        <source>Text encoder</source>
        <translation>文本编码器</translation>
    </message>
    <message>
        <source>Image encoder</source>
        <translation>图像编码器</translation>
    </message>
    <message>
        <source>Embedding</source>
        <translation>嵌入</translation>
    </message>
    <message>
        <source>Hypernetwork</source>
        <translation>超网络</translation>
    </message>
    <message>
        <source>Upscaler</source>
        <translation>放大模型</translation>
    </message>
    <message>
        <source>Detector</source>
        <translation>检测模型</translation>
    </message>
    <message>
        <source>Training run</source>
        <translation>训练实验</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Remove: the same as %1</source>
        <translation>移除：与 %1 相同</translation>
    </message>
    <message>
        <source>Remove a broken download</source>
        <translation>移除损坏的下载</translation>
    </message>
    <message>
        <source>Halve to fp16</source>
        <translation>减半为 fp16</translation>
    </message>
    <message>
        <source>Drop training state, and halve</source>
        <translation>丢弃训练状态并减半</translation>
    </message>
    <message>
        <source>Drop training state</source>
        <translation>丢弃训练状态</translation>
    </message>
    <message>
        <source>Make safe, and halve</source>
        <translation>转为安全格式并减半</translation>
    </message>
    <message>
        <source>Remove older checkpoints</source>
        <translation>移除较旧的检查点</translation>
    </message>
    <message>
        <source>Stops at %1%</source>
        <translation>在 %1% 处中断</translation>
    </message>
    <message>
        <source>Cut short</source>
        <translation>被截断</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>已损坏</translation>
    </message>
    <message>
        <source>Failed download</source>
        <translation>下载失败</translation>
    </message>
    <message numerus="yes">
        <source>Disarm %n dangerous file(s)</source>
        <translation>
            <numerusform>解除 %n 个危险文件的威胁</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n pickle(s) safe</source>
        <translation>
            <numerusform>将 %n 个 pickle 转为安全格式</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drop the training state of %n file(s)</source>
        <translation>
            <numerusform>丢弃 %n 个文件的训练状态</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %n copy(s)</source>
        <translation>
            <numerusform>移除 %n 个副本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %n broken download(s)</source>
        <translation>
            <numerusform>移除 %n 个损坏的下载</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %n older checkpoint(s) of runs</source>
        <translation>
            <numerusform>移除实验中 %n 个较旧的检查点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Halve %n fp32 model(s)</source>
        <translation>
            <numerusform>将 %n 个 fp32 模型减半</numerusform>
        </translation>
    </message>
    <message>
        <source>Would run a command</source>
        <translation>会执行命令</translation>
    </message>
    <message>
        <source>Pickle with a safe twin</source>
        <translation>有安全副本的 pickle</translation>
    </message>
    <message>
        <source>Exact copy</source>
        <translation>完全相同的副本</translation>
    </message>
    <message>
        <source>Older checkpoint</source>
        <translation>较旧的检查点</translation>
    </message>
    <message>
        <source>Pickle, with training state</source>
        <translation>pickle，含训练状态</translation>
    </message>
    <message>
        <source>Pickle</source>
        <translation>pickle</translation>
    </message>
    <message>
        <source>Has training state</source>
        <translation>含训练状态</translation>
    </message>
    <message>
        <source>Could be fp16</source>
        <translation>可转为 fp16</translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) lead here</source>
        <translation>
            <numerusform>%n 个链接指向此处</numerusform>
        </translation>
    </message>
    <message>
        <source>Tare does not know the program that loads it, which may need this very file.</source>
        <translation>Tare 不了解加载它的程序，该程序可能正需要此文件。</translation>
    </message>
    <message>
        <source>%1 lies beside it, and has other weights.</source>
        <translation>旁边的 %1 含有不同的权重。</translation>
    </message>
    <message>
        <source>Let the original stay, and convert it to a new file beside it.</source>
        <translation>请保留原文件，并在其旁边转换出新文件。</translation>
    </message>
    <message>
        <source>It is a whole network with its code, and its program could not load bare weights.</source>
        <translation>它是带代码的完整网络，其程序无法加载单独的权重。</translation>
    </message>
    <message>
        <source>%1 saved it, and its %2 could not load safetensors.</source>
        <translation>它由 %1 保存，而其 %2 无法加载 safetensors。</translation>
    </message>
    <message>
        <source>It is a model&apos;s folder or archive, or a part of one, and only single files are replaced.</source>
        <translation>它是模型的文件夹、压缩包或其中一部分，而只有单个文件可被替换。</translation>
    </message>
    <message>
        <source>Convert the folder to a new one, and remove the old one yourself.</source>
        <translation>请将该文件夹转换为新文件夹，再自行删除旧的。</translation>
    </message>
    <message>
        <source>Its training run would resume from it.</source>
        <translation>其训练将从该文件恢复。</translation>
    </message>
    <message>
        <source>It is a link.</source>
        <translation>它是一个链接。</translation>
    </message>
    <message>
        <source>The link %1 leads to it.</source>
        <translation>链接 %1 指向它。</translation>
    </message>
    <message>
        <source>It has other names (hard links), which would keep its bytes.</source>
        <translation>它还有其他名称（硬链接），数据仍会保留。</translation>
    </message>
    <message>
        <source>The output would lack some of its weights, such as %1.</source>
        <translation>输出将缺少部分权重，例如 %1。</translation>
    </message>
    <message>
        <source>Nothing in it would change.</source>
        <translation>其内容不会有任何变化。</translation>
    </message>
    <message>
        <source>Rename one of the two.</source>
        <translation>请重命名其中之一。</translation>
    </message>
    <message>
        <source>A replacement is the whole model, as safetensors under the original&apos;s name.</source>
        <translation>替换文件是沿用原名的完整模型，格式为 safetensors。</translation>
    </message>
    <message>
        <source>Rounding keeps %1 of the change</source>
        <translation>舍入后保留 %1 的变化</translation>
    </message>
    <message>
        <source>The LoRA&apos;s layer &quot;%1&quot; has NaN or infinite values.</source>
        <translation>LoRA 的层“%1”含有 NaN 或无穷值。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is quantized, so a LoRA cannot be added to it.</source>
        <translation>“%1”已量化，因此无法加入 LoRA。</translation>
    </message>
    <message>
        <source>Give a wider precision such as {--precision bf16}, or use the base in full precision.</source>
        <translation>请指定更宽的精度，例如 {--precision bf16}，或使用全精度的基础模型。</translation>
    </message>
    <message>
        <source>Use the base in full precision, and quantize the result.</source>
        <translation>请使用全精度的基础模型，再量化结果。</translation>
    </message>
    <message>
        <source>It does not show which base it is for.</source>
        <translation>看不出它适用于哪个基础模型。</translation>
    </message>
    <message>
        <source>It seems to be for %1.</source>
        <translation>它似乎适用于 %1。</translation>
    </message>
    <message>
        <source>It is no LoRA, LoHa or LoKr.</source>
        <translation>它不是 LoRA、LoHa 或 LoKr。</translation>
    </message>
    <message>
        <source>Give the base model as the input, and the adapter to {--lora}.</source>
        <translation>请把基础模型作为输入，把适配器交给 {--lora}。</translation>
    </message>
    <message>
        <source>Two of the LoRAs each have their own &quot;%1&quot;, and only the last would count.</source>
        <translation>有两个 LoRA 各自带有“%1”，而只有最后一个会生效。</translation>
    </message>
    <message>
        <source>Bake only one of them.</source>
        <translation>请只合并其中一个。</translation>
    </message>
    <message numerus="yes">
        <source>%n tensor(s) of %1 have no place in this model, or another shape: %2. %3</source>
        <translation>
            <numerusform>%1 中有 %n 个张量在此模型中没有位置，或形状不同：%2。%3</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the base that it was trained on. To do without those tensors, first convert the LoRA with {--exclude}.</source>
        <translation>请指定训练时所用的基础模型。若要舍弃这些张量，请先用 {--exclude} 转换该 LoRA。</translation>
    </message>
    <message>
        <source>With the LoRA, the embedding has %1 words and the output layer %2.</source>
        <translation>加入该 LoRA 后，嵌入层有 %1 个词，而输出层有 %2 个。</translation>
    </message>
    <message>
        <source>Save the adapter again, with save_embedding_layers=True.</source>
        <translation>请用 save_embedding_layers=True 重新保存适配器。</translation>
    </message>
    <message>
        <source>The LoRA changes only one use of &quot;%1&quot;, and this kind of model cannot have two copies of it.</source>
        <translation>该 LoRA 只改变“%1”的一种用途，而这类模型不能有它的两份副本。</translation>
    </message>
    <message>
        <source>Load it with PEFT, beside its base.</source>
        <translation>请用 PEFT 将它与基础模型一起加载。</translation>
    </message>
    <message>
        <source>The output layer is no longer tied to the embedding, so the config needs tie_word_embeddings: false.</source>
        <translation>输出层不再与嵌入层绑定，因此配置需要 tie_word_embeddings: false。</translation>
    </message>
    <message>
        <source>Merge it with PEFT, in Python.</source>
        <translation>请在 Python 中用 PEFT 合并。</translation>
    </message>
    <message>
        <source>It is a PEFT adapter of the type %1, not a LoRA.</source>
        <translation>它是 %1 类型的 PEFT 适配器，不是 LoRA。</translation>
    </message>
    <message>
        <source>It was started with %1, which changes the base model, so it does not fit the original.</source>
        <translation>它是用会改变基础模型的 %1 初始化的，因此与原始模型不匹配。</translation>
    </message>
    <message>
        <source>Save it from PEFT with path_initial_model_for_weight_conversion, or merge it there.</source>
        <translation>请在 PEFT 中用 path_initial_model_for_weight_conversion 保存，或直接在那里合并。</translation>
    </message>
    <message>
        <source>Its config has %1, so it does more than add to the weights.</source>
        <translation>其配置含有 %1，因此它不只是给权重做加法。</translation>
    </message>
    <message>
        <source>Its layer &quot;%1&quot; has another size than in the other LoRAs.</source>
        <translation>它的层“%1”与其他 LoRA 中的大小不同。</translation>
    </message>
    <message>
        <source>Give LoRAs for one base model.</source>
        <translation>请指定用于同一基础模型的 LoRA。</translation>
    </message>
    <message>
        <source>No layer has a rank above %1, so all of the change is kept.</source>
        <translation>没有秩高于 %1 的层，因此保留全部变化。</translation>
    </message>
    <message>
        <source>It is no LoRA, so it has no rank.</source>
        <translation>它不是 LoRA，因此没有秩。</translation>
    </message>
    <message>
        <source>Give only LoRAs, or leave out {--rank}.</source>
        <translation>请只指定 LoRA，或去掉 {--rank}。</translation>
    </message>
    <message>
        <source>Only a plain LoRA can be joined or shrunk, but no DoRA, LoHa or LoKr. It has: %1.</source>
        <translation>只有普通 LoRA 可以合并或缩小，DoRA、LoHa 和 LoKr 不行。它含有：%1。</translation>
    </message>
    <message>
        <source>Bake it into its base with {--lora}.</source>
        <translation>请用 {--lora} 把它合并到基础模型中。</translation>
    </message>
    <message>
        <source>It names its layers in another way than %1.</source>
        <translation>它对层的命名方式与 %1 不同。</translation>
    </message>
    <message>
        <source>Give LoRAs from one kind of trainer, or bake them into their base with {--lora}.</source>
        <translation>请指定来自同类训练器的 LoRA，或用 {--lora} 把它们合并到基础模型中。</translation>
    </message>
    <message>
        <source>The LoRA changes the weights so little that rounding would leave only %1 of that.</source>
        <translation>该 LoRA 对权重的改变太小，舍入后只会剩下 %1。</translation>
    </message>
    <message>
        <source>Keep it with %1.</source>
        <translation>可用 %1 保留它。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has NaN or infinite values, which %2 cannot hold.</source>
        <translation>“%1”含有 %2 无法保存的 NaN 或无穷值。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has values that are too large for the scales of %2.</source>
        <translation>“%1”中有些值对 %2 的缩放因子来说太大。</translation>
    </message>
    <message>
        <source>Leave it as it is with {--keep-precision}.</source>
        <translation>请用 {--keep-precision} 保持其不变。</translation>
    </message>
    <message>
        <source>GGUF holds only the denoiser. {--extract} writes the VAE and the text encoders.</source>
        <translation>GGUF 只包含去噪器。VAE 和文本编码器可用 {--extract} 写出。</translation>
    </message>
    <message>
        <source>Tare does not write GGUF for models of the type &quot;%1&quot;.</source>
        <translation>Tare 不为“%1”类型的模型写出 GGUF。</translation>
    </message>
    <message>
        <source>It knows Llama, Mistral, Qwen 2 and 3, Gemma 3 and Phi-3. For others, use llama.cpp&apos;s converter; Tare can quantize its result.</source>
        <translation>它支持 Llama、Mistral、Qwen 2 和 3、Gemma 3 以及 Phi-3。其他模型请用 llama.cpp 的转换器；Tare 可以量化其结果。</translation>
    </message>
    <message>
        <source>Give a value of that type, and an array as JSON.</source>
        <translation>请给出该类型的值，数组请用 JSON。</translation>
    </message>
    <message>
        <source>Its safetensors metadata is left out: GGUF has keys of its own.</source>
        <translation>其 safetensors 元数据被略去：GGUF 有自己的键。</translation>
    </message>
    <message>
        <source>Tare does not know which program would load this as GGUF: %1.</source>
        <translation>Tare 不知道哪个程序会把它作为 GGUF 加载：%1。</translation>
    </message>
    <message>
        <source>A language model needs its folder, with config.json, or {--files-from}. Of diffusion models, Tare writes SD 1, SDXL, and single files of Flux.1, SD 3 and Wan.</source>
        <translation>语言模型需要带 config.json 的文件夹，或 {--files-from}。扩散模型方面，Tare 可写出 SD 1、SDXL，以及 Flux.1、SD 3 和 Wan 的单文件。</translation>
    </message>
    <message>
        <source>These are quantized already, so their errors would add up: %1.</source>
        <translation>这些已经量化，误差会叠加：%1。</translation>
    </message>
    <message>
        <source>Start from the model in full precision.</source>
        <translation>请从全精度模型开始。</translation>
    </message>
    <message>
        <source>It has no tensor that Tare knows to be safe to quantize.</source>
        <translation>其中没有 Tare 确知可以安全量化的张量。</translation>
    </message>
    <message>
        <source>Use the tools of the program that loads it.</source>
        <translation>请使用加载它的程序自带的工具。</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is too long for GGUF.</source>
        <translation>名称“%1”对 GGUF 来说太长。</translation>
    </message>
    <message>
        <source>Shorten it with {--rename}, or leave it out with {--exclude}.</source>
        <translation>请用 {--rename} 缩短，或用 {--exclude} 略去。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, which Tare can copy but not decode.</source>
        <translation>“%1”是 %2，Tare 可以复制但无法解码。</translation>
    </message>
    <message>
        <source>The tensors keep the names that they have in GGUF, and its keys are left out.</source>
        <translation>张量保留其在 GGUF 中的名称，GGUF 的键被略去。</translation>
    </message>
    <message>
        <source>By the config, it should have these tensors, and lacks them: %1.</source>
        <translation>按照配置应有以下张量，但缺少它们：%1。</translation>
    </message>
    <message>
        <source>Give the whole model. For an adapter, give its base, and the adapter to {--lora}.</source>
        <translation>请给出完整的模型。若是适配器，请给出其基础模型，并把适配器交给 {--lora}。</translation>
    </message>
    <message>
        <source>llama.cpp has no place for these tensors in a model of this family: %1.</source>
        <translation>在 llama.cpp 中，此系列的模型没有这些张量的位置：%1。</translation>
    </message>
    <message>
        <source>If the model does not need them, leave them out with {--exclude}.</source>
        <translation>如果模型不需要它们，请用 {--exclude} 略去。</translation>
    </message>
    <message>
        <source>Its config.json has no valid &quot;%1&quot;.</source>
        <translation>其 config.json 没有有效的“%1”。</translation>
    </message>
    <message>
        <source>llama.cpp cannot follow &quot;%1&quot; in its config.json, so it would compute other values.</source>
        <translation>llama.cpp 无法遵循其 config.json 中的“%1”，因此会算出不同的值。</translation>
    </message>
    <message>
        <source>llama.cpp does without this model&apos;s sliding window, so its results differ past %1 tokens.</source>
        <translation>llama.cpp 不使用此模型的滑动窗口，因此超过 %1 个词元后结果会不同。</translation>
    </message>
    <message>
        <source>It has no tokenizer.json or tokenizer.model, which GGUF must hold.</source>
        <translation>它没有 GGUF 必须包含的 tokenizer.json 或 tokenizer.model。</translation>
    </message>
    <message>
        <source>Give {--files-from} a folder that has the config and the tokenizer.</source>
        <translation>请给 {--files-from} 指定含有配置和分词器的文件夹。</translation>
    </message>
    <message>
        <source>Its tokenizer cuts text into words in a way that Tare cannot name to llama.cpp.</source>
        <translation>其分词器切分文本的方式，Tare 无法向 llama.cpp 指明名称。</translation>
    </message>
    <message>
        <source>If you know llama.cpp&apos;s name for it, give that: {--set-meta tokenizer.ggml.pre=NAME}.</source>
        <translation>如果知道它在 llama.cpp 中的名称，请给出：{--set-meta tokenizer.ggml.pre=NAME}。</translation>
    </message>
    <message>
        <source>Its %1 is not a valid tokenizer.</source>
        <translation>其 %1 不是有效的分词器。</translation>
    </message>
    <message>
        <source>Its tokenizer has more words than the embedding&apos;s %1.</source>
        <translation>其分词器的词数多于嵌入层的 %1 个。</translation>
    </message>
    <message>
        <source>Its tokenizer is larger than %1.</source>
        <translation>其分词器大于 %1。</translation>
    </message>
    <message>
        <source>Its tokenizer is of the type %1, and Tare writes only those that merge pairs (BPE).</source>
        <translation>其分词器类型为 %1，而 Tare 只写出合并字符对的分词器（BPE）。</translation>
    </message>
    <message>
        <source>Use llama.cpp&apos;s converter; Tare can quantize its result.</source>
        <translation>请用 llama.cpp 的转换器；Tare 可以量化其结果。</translation>
    </message>
    <message>
        <source>Its output&apos;s pickle would be larger than %1, which Tare could not read back.</source>
        <translation>其输出的 pickle 将大于 %1，Tare 无法读回。</translation>
    </message>
    <message>
        <source>Write shards ({--max-shard-size}).</source>
        <translation>请写成分片（{--max-shard-size}）。</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>已跳过：%1</translation>
    </message>
    <message>
        <source>Saved and verified: %1</source>
        <translation>已保存并验证：%1</translation>
    </message>
    <message>
        <source>Will replace %1</source>
        <translation>将替换 %1</translation>
    </message>
    <message>
        <source>%1 parameters</source>
        <translation>%1 参数</translation>
    </message>
    <message numerus="yes">
        <source>%n model(s)</source>
        <translation>
            <numerusform>%n 个模型</numerusform>
        </translation>
    </message>
    <message>
        <source>EMA: %1</source>
        <translation>EMA：%1</translation>
    </message>
    <message>
        <source>saved by %1</source>
        <translation>由 %1 保存</translation>
    </message>
    <message>
        <source>%1 s left</source>
        <translation>剩余 %1 秒</translation>
    </message>
    <message>
        <source>%1 min left</source>
        <translation>剩余 %1 分钟</translation>
    </message>
    <message>
        <source>%1 h left</source>
        <translation>剩余 %1 小时</translation>
    </message>
</context>
<context>
    <name>tare::AveragePage</name>
    <message>
        <source>Checkpoint</source>
        <translation>检查点</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Ratio (double-click to edit)</source>
        <translation>比例（双击编辑）</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>求平均</translation>
    </message>
    <message>
        <source>Merge and average</source>
        <translation>合并与平均</translation>
    </message>
    <message>
        <source>Drop several checkpoints of one model</source>
        <translation>拖入同一模型的多个检查点</translation>
    </message>
    <message>
        <source>Tare writes the mean of their weights, which often scores better than any one of them. Give each a ratio for a weighted merge, or take only the best few.</source>
        <translation>Tare 会写出它们权重的平均值，效果往往优于其中任何一个。可为每个检查点指定比例进行加权合并，也可只选取最佳的几个。</translation>
    </message>
    <message>
        <source>No checkpoints were found there.</source>
        <translation>在该位置未找到检查点。</translation>
    </message>
    <message>
        <source>A ratio must be a number, such as 0.7.</source>
        <translation>比例必须是数字，如 0.7。</translation>
    </message>
    <message numerus="yes">
        <source>Average of %n checkpoint(s)</source>
        <translation>
            <numerusform>%n 个检查点的平均</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tare::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>tare::ComparePage</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Largest change</source>
        <translation>最大变化</translation>
    </message>
    <message>
        <source>Relative</source>
        <translation>相对变化</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>余弦相似度</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Drop two checkpoints</source>
        <translation>拖入两个检查点</translation>
    </message>
    <message>
        <source>Tare compares their weights, whatever their formats, and shows which layers changed and by how much.</source>
        <translation>无论格式如何，Tare 都能比较它们的权重，并显示哪些层有变化、变化有多大。</translation>
    </message>
    <message>
        <source>This page takes two files, so only the first two were opened.</source>
        <translation>此页面只接受两个文件，因此只打开了前两个。</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>same</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>different</source>
        <translation>不同</translation>
    </message>
    <message>
        <source>NaN or inf</source>
        <translation>NaN 或 inf</translation>
    </message>
    <message>
        <source>Relative change per layer. The largest is %1, in %2</source>
        <translation>各层的相对变化。最大为 %1，位于 %2</translation>
    </message>
    <message>
        <source>No layer has changed</source>
        <translation>各层均无变化</translation>
    </message>
    <message>
        <source>Now drop the second file.</source>
        <translation>现在请拖入第二个文件。</translation>
    </message>
    <message>
        <source>It is in the queue.</source>
        <translation>已在队列中。</translation>
    </message>
    <message>
        <source>Press Compare to see the result.</source>
        <translation>点击“比较”查看结果。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>tare::ConvertPage</name>
    <message>
        <source>No checkpoints were found there.</source>
        <translation>在该位置未找到检查点。</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n file(s) that are no checkpoints: %1</source>
        <translation>
            <numerusform>已跳过 %n 个非检查点文件：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a preset</source>
        <translation>选择预设</translation>
    </message>
    <message>
        <source>Fix CLIP</source>
        <translation>修复 CLIP</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>转换</translation>
    </message>
    <message>
        <source>Drop checkpoints or folders here</source>
        <translation>将检查点或文件夹拖到此处</translation>
    </message>
    <message>
        <source>Convert all</source>
        <translation>全部转换</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n original(s) for good?</source>
        <translation>
            <numerusform>永久删除 %n 个原文件？</numerusform>
        </translation>
    </message>
    <message>
        <source>Each goes only once its replacement is verified. This cannot be undone.</source>
        <translation>仅在替换文件通过校验后才删除。此操作无法撤销。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Swap the VAE</source>
        <translation>更换 VAE</translation>
    </message>
    <message>
        <source>Add a LoRA</source>
        <translation>添加 LoRA</translation>
    </message>
    <message>
        <source>A LoRA needs its base. Open that here first, or select both in the library.</source>
        <translation>LoRA 需要基础模型。请先在这里打开它，或在模型库中同时选中两者。</translation>
    </message>
    <message>
        <source>Change an option</source>
        <translation>更改选项</translation>
    </message>
    <message>
        <source>Use for all files</source>
        <translation>应用于所有文件</translation>
    </message>
    <message>
        <source>Watching %1 for new checkpoints.</source>
        <translation>正在监视 %1 中的新检查点。</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>停止监视</translation>
    </message>
    <message>
        <source>Options for new files</source>
        <translation>新文件的选项</translation>
    </message>
    <message numerus="yes">
        <source>Options for %n file(s)</source>
        <translation>
            <numerusform>%n 个文件的选项</numerusform>
        </translation>
    </message>
    <message>
        <source>About the same size</source>
        <translation>大小基本不变</translation>
    </message>
    <message>
        <source>%1 times the size</source>
        <translation>大小为原来的 %1 倍</translation>
    </message>
    <message>
        <source>The original stays, so nothing is freed.</source>
        <translation>原文件保留，因此不会释放空间。</translation>
    </message>
    <message>
        <source>It takes the original&apos;s place.</source>
        <translation>它将取代原文件。</translation>
    </message>
    <message>
        <source>%1% smaller</source>
        <translation>减小 %1%</translation>
    </message>
    <message>
        <source>Tare keeps the weights, leaves out the optimizer and the pickled code, and writes a verified file. Nothing in a file is run, and your originals stay unless you say otherwise.</source>
        <translation>Tare 保留权重，去掉优化器和 pickle 代码，并写出经过校验的文件。文件中的内容不会被执行，除非另行指定，原文件都会保留。</translation>
    </message>
    <message>
        <source>%1% larger</source>
        <translation>增大 %1%</translation>
    </message>
</context>
<context>
    <name>tare::DetailsView</name>
    <message>
        <source>The pickle names</source>
        <translation>pickle 引用的名称</translation>
    </message>
    <message>
        <source>In Python</source>
        <translation>在 Python 中</translation>
    </message>
    <message>
        <source>All names start with “%1”, which the program that loads them may not expect.</source>
        <translation>所有名称都以“%1”开头，加载它们的程序可能并不期望如此。</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>去除</translation>
    </message>
    <message>
        <source>Remove the prefix</source>
        <translation>去除前缀</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>树</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>元数据</translation>
    </message>
    <message>
        <source>Metadata (%1)</source>
        <translation>元数据 (%1)</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Code (%1)</source>
        <translation>代码 (%1)</translation>
    </message>
    <message>
        <source>This file names no code.</source>
        <translation>此文件未引用任何代码。</translation>
    </message>
    <message>
        <source>Loading this file in Python would import these. Tare runs none of them.</source>
        <translation>在 Python 中加载此文件会导入这些内容。Tare 一概不运行。</translation>
    </message>
    <message>
        <source>allowed by weights_only</source>
        <translation>weights_only 允许</translation>
    </message>
    <message>
        <source>needs weights_only=False</source>
        <translation>需要 weights_only=False</translation>
    </message>
    <message>
        <source>can run programs or reach files</source>
        <translation>可运行程序或访问文件</translation>
    </message>
</context>
<context>
    <name>tare::Footer</name>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message numerus="yes">
        <source>%n job(s) left</source>
        <translation>
            <numerusform>剩余 %n 个任务</numerusform>
        </translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Not enough space: the outputs need %1, but %2 are free in %3</source>
        <translation>空间不足：输出需要 %1，但 %3 中只有 %2 可用</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
</context>
<context>
    <name>tare::ForecastView</name>
    <message>
        <source>Change an option</source>
        <translation>更改选项</translation>
    </message>
    <message>
        <source>Each precision, with its size and its typical error</source>
        <translation>各精度的大小及典型误差</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>无误差</translation>
    </message>
</context>
<context>
    <name>tare::JobPage</name>
    <message>
        <source>It is in the queue.</source>
        <translation>已在队列中。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
</context>
<context>
    <name>tare::KeyModel</name>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Shape or value</source>
        <translation>形状或值</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>处理结果</translation>
    </message>
    <message>
        <source>Written as %1</source>
        <translation>写为 %1</translation>
    </message>
    <message>
        <source>%1, as %2</source>
        <translation>%1，写为 %2</translation>
    </message>
    <message numerus="yes">
        <source>%n tensor(s)</source>
        <translation>
            <numerusform>%n 个张量</numerusform>
        </translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>丢弃</translation>
    </message>
</context>
<context>
    <name>tare::KeysView</name>
    <message>
        <source>Drop</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Keep precision</source>
        <translation>保持精度</translation>
    </message>
    <message>
        <source>None of the selected entries is in the output.</source>
        <translation>所选条目均不在输出中。</translation>
    </message>
    <message>
        <source>That is too many single names. Type a pattern such as *.bias under “More options”.</source>
        <translation>单独的名称太多。请在“更多选项”中输入模式，如 *.bias。</translation>
    </message>
    <message>
        <source>New name:</source>
        <translation>新名称：</translation>
    </message>
    <message numerus="yes">
        <source>New start of these %n name(s):</source>
        <translation>
            <numerusform>这 %n 个名称的新开头：</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
</context>
<context>
    <name>tare::LibraryPage</name>
    <message>
        <source>Library</source>
        <translation>模型库</translation>
    </message>
    <message>
        <source>Drop a folder of models, or one file</source>
        <translation>拖入模型文件夹或单个文件</translation>
    </message>
    <message>
        <source>For a folder or a whole disk, Tare shows what you have, what is unsafe and what could be freed. A single file opens for converting. Nothing in a file is run, and nothing changes until you say so.</source>
        <translation>对于文件夹或整个磁盘，Tare 会显示你有什么、哪些不安全、可以释放多少。单个文件则打开以供转换。文件中的内容不会被执行，未经你确认不会有任何更改。</translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) could not be read. %1</source>
        <translation>
            <numerusform>有 %n 处无法读取。%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Any kind</source>
        <translation>所有类别</translation>
    </message>
    <message>
        <source>Any base</source>
        <translation>所有基础</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>需注意</translation>
    </message>
    <message>
        <source>Pickles</source>
        <translation>pickle</translation>
    </message>
    <message>
        <source>Could shrink</source>
        <translation>可缩小</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>副本</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Working out what could be freed…</source>
        <translation>正在计算可释放的空间…</translation>
    </message>
    <message>
        <source>Looking for copies, %1%</source>
        <translation>正在查找副本，%1%</translation>
    </message>
    <message>
        <source>The scan was stopped</source>
        <translation>扫描已停止</translation>
    </message>
    <message numerus="yes">
        <source>%n folder(s)</source>
        <translation>
            <numerusform>%n 个文件夹</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n model(s), %1</source>
        <translation>
            <numerusform>%n 个模型，%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Scan again</source>
        <translation>重新扫描</translation>
    </message>
    <message>
        <source>None: all is in order</source>
        <translation>无：一切正常</translation>
    </message>
    <message>
        <source>Nothing changes before you review it</source>
        <translation>确认前不会有任何更改</translation>
    </message>
    <message>
        <source>once the trash is emptied</source>
        <translation>清空回收站后</translation>
    </message>
    <message>
        <source>Wait until the scan and the changes under way have ended.</source>
        <translation>请等待扫描和正在进行的更改结束。</translation>
    </message>
</context>
<context>
    <name>tare::LibraryScan</name>
    <message>
        <source>Disk</source>
        <translation>磁盘</translation>
    </message>
</context>
<context>
    <name>tare::LoraList</name>
    <message>
        <source>From a file…</source>
        <translation>来自文件…</translation>
    </message>
    <message>
        <source>From PEFT&apos;s folder…</source>
        <translation>来自 PEFT 的文件夹…</translation>
    </message>
    <message>
        <source>Add a LoRA</source>
        <translation>添加 LoRA</translation>
    </message>
    <message>
        <source>Change a LoRA</source>
        <translation>更改 LoRA</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>To bake one in, drop it here.</source>
        <translation>要合并 LoRA，请把它拖到这里。</translation>
    </message>
</context>
<context>
    <name>tare::MainWindow</name>
    <message numerus="yes">
        <source>Tare did not close properly. %n unfinished job(s) came back, and will wait for you.</source>
        <translation>
            <numerusform>Tare 上次未正常关闭。已恢复 %n 个未完成的任务，等待您处理。</numerusform>
        </translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Watch a folder</source>
        <translation>监视文件夹</translation>
    </message>
    <message>
        <source>The clipboard holds no files and no full paths.</source>
        <translation>剪贴板中没有文件，也没有完整路径。</translation>
    </message>
    <message>
        <source>A LoRA or a VAE goes into this model. Any other file is opened.</source>
        <translation>LoRA 或 VAE 会放入此模型。其他文件则会被打开。</translation>
    </message>
    <message>
        <source>Tare is still at work. Quit anyway?</source>
        <translation>Tare 仍在处理任务。仍要退出吗？</translation>
    </message>
    <message>
        <source>Unfinished jobs are cancelled, and leave no half-written file.</source>
        <translation>未完成的任务将被取消，不会留下写了一半的文件。</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
</context>
<context>
    <name>tare::MetadataView</name>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Value (double-click to edit)</source>
        <translation>值（双击编辑）</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>set by you</source>
        <translation>由您设置</translation>
    </message>
    <message>
        <source>Edit metadata</source>
        <translation>编辑元数据</translation>
    </message>
    <message>
        <source>Add metadata</source>
        <translation>添加元数据</translation>
    </message>
    <message>
        <source>Key:</source>
        <translation>键：</translation>
    </message>
    <message>
        <source>Value of %1:</source>
        <translation>%1 的值：</translation>
    </message>
    <message>
        <source>Reading the whole file…</source>
        <translation>正在读取整个文件…</translation>
    </message>
</context>
<context>
    <name>tare::ModelCard</name>
    <message>
        <source>rank %1</source>
        <translation>秩 %1</translation>
    </message>
    <message>
        <source>A pickle: loading it can run code</source>
        <translation>pickle：加载时可能执行代码</translation>
    </message>
    <message>
        <source>%1: holds no code</source>
        <translation>%1：不含代码</translation>
    </message>
    <message>
        <source>It stays as it is. %1</source>
        <translation>它将保持原样。%1</translation>
    </message>
    <message>
        <source>Trigger: %1</source>
        <translation>触发词：%1</translation>
    </message>
    <message>
        <source>Folder: %1</source>
        <translation>文件夹：%1</translation>
    </message>
    <message>
        <source>Beside it: %1</source>
        <translation>附属文件：%1</translation>
    </message>
    <message>
        <source>The same as: %1</source>
        <translation>等同于：%1</translation>
    </message>
    <message>
        <source>Also named: %1</source>
        <translation>其他名称：%1</translation>
    </message>
    <message>
        <source>Convert…</source>
        <translation>转换…</translation>
    </message>
    <message>
        <source>Salvage…</source>
        <translation>抢救…</translation>
    </message>
    <message>
        <source>Disarm…</source>
        <translation>解除威胁…</translation>
    </message>
    <message>
        <source>Make safe…</source>
        <translation>转为安全格式…</translation>
    </message>
    <message>
        <source>Shrink…</source>
        <translation>缩小…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>Halve to %1…</source>
        <translation>减半至 %1…</translation>
    </message>
</context>
<context>
    <name>tare::ModelTable</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>基础</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Could free</source>
        <translation>可释放</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>已校验</translation>
    </message>
</context>
<context>
    <name>tare::NotesView</name>
    <message>
        <source>Notes</source>
        <translation>说明</translation>
    </message>
</context>
<context>
    <name>tare::OptionsForm</name>
    <message>
        <source>Tensors</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Diffusion models</source>
        <translation>扩散模型</translation>
    </message>
    <message>
        <source>Output file</source>
        <translation>输出文件</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>混合</translation>
    </message>
</context>
<context>
    <name>tare::OptionsPanel</name>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>All, under their own prefixes</source>
        <translation>全部，各带自己的前缀</translation>
    </message>
    <message>
        <source>Beside each input</source>
        <translation>各输入文件旁</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Save to</source>
        <translation>保存到</translation>
    </message>
    <message>
        <source>Looking for a GPU…</source>
        <translation>正在查找 GPU…</translation>
    </message>
    <message>
        <source>GPU: %1</source>
        <translation>GPU：%1</translation>
    </message>
</context>
<context>
    <name>tare::PartsBar</name>
    <message>
        <source>unused</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>处理前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>处理后</translation>
    </message>
</context>
<context>
    <name>tare::PartsTable</name>
    <message>
        <source>Change a part</source>
        <translation>更改部件</translation>
    </message>
    <message>
        <source>To swap the VAE, drop another one here.</source>
        <translation>要更换 VAE，请将另一个拖到此处。</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>去除</translation>
    </message>
    <message>
        <source>Take it from a file…</source>
        <translation>从文件获取…</translation>
    </message>
    <message>
        <source>Precision of the rest</source>
        <translation>精度同其余部分</translation>
    </message>
    <message>
        <source>Keep its precision</source>
        <translation>保持其精度</translation>
    </message>
    <message>
        <source>Precision of %1</source>
        <translation>%1 的精度</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>tare::PathEdit</name>
    <message>
        <source>Browse (Alt+Down)</source>
        <translation>浏览 (Alt+Down)</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>选择文件夹</translation>
    </message>
</context>
<context>
    <name>tare::PresetBox</name>
    <message>
        <source>Save as a preset…</source>
        <translation>保存为预设…</translation>
    </message>
    <message>
        <source>Open a preset file…</source>
        <translation>打开预设文件…</translation>
    </message>
    <message>
        <source>Delete this preset…</source>
        <translation>删除此预设…</translation>
    </message>
    <message>
        <source>Save a preset</source>
        <translation>保存预设</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名称：</translation>
    </message>
    <message>
        <source>Delete the preset “%1”?</source>
        <translation>要删除预设“%1”吗？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>tare::PrunePage</name>
    <message>
        <source>Clean up runs</source>
        <translation>清理实验</translation>
    </message>
    <message>
        <source>Drop a folder of training runs</source>
        <translation>拖入存放训练实验的文件夹</translation>
    </message>
    <message>
        <source>Tare finds the old checkpoints of every run in it. The latest and the best always stay unless you say otherwise, and nothing is touched before you have seen the list and confirmed.</source>
        <translation>Tare 会找出其中每个实验的旧检查点。除非您另行指定，最新的和最佳的始终保留；在您查看列表并确认之前，不会改动任何内容。</translation>
    </message>
    <message>
        <source>A clean-up is in the queue. Wait for it, or cancel it first.</source>
        <translation>队列中有清理任务。请等待其完成，或先取消。</translation>
    </message>
    <message>
        <source>This page takes one folder at a time, so only the first was opened.</source>
        <translation>此页面一次只接受一个文件夹，因此只打开了第一个。</translation>
    </message>
    <message>
        <source>The trash frees no space until you empty it.</source>
        <translation>清空回收站之前不会释放空间。</translation>
    </message>
    <message>
        <source>The files are rewritten without their optimizer, so training cannot resume from them. This cannot be undone.</source>
        <translation>这些文件将被重写且不含优化器，因此无法再从它们恢复训练。此操作无法撤销。</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>此操作无法撤销。</translation>
    </message>
    <message>
        <source>This frees %1.</source>
        <translation>这将释放 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Move %n checkpoint(s) to the trash?</source>
        <translation>
            <numerusform>要将 %n 个检查点移到回收站吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>Move to trash</source>
        <translation>移到回收站</translation>
    </message>
    <message numerus="yes">
        <source>Slim %n checkpoint(s) in place?</source>
        <translation>
            <numerusform>要原地精简 %n 个检查点吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>Slim</source>
        <translation>精简</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n checkpoint(s) for good?</source>
        <translation>
            <numerusform>要永久删除 %n 个检查点吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>%1 is left as it is. %2</source>
        <translation>%1 保持不变。%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Some files stay because of a doubt. If you know better, tick them.</source>
        <translation>部分文件因存在疑问而保留。如果确定无妨，请勾选它们。</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) of other frameworks would be included by “All frameworks”.</source>
        <translation>
            <numerusform>勾选“所有框架”可包括其他框架的 %n 个实验。</numerusform>
        </translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>No training runs were found</source>
        <translation>未找到训练实验</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n 个实验</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>from %n checkpoint(s)</source>
        <translation>
            <numerusform>来自 %n 个检查点</numerusform>
        </translation>
    </message>
    <message>
        <source>Clean up…</source>
        <translation>清理…</translation>
    </message>
</context>
<context>
    <name>tare::RememberedMenus</name>
    <message>
        <source>Forget these</source>
        <translation>清除记录</translation>
    </message>
</context>
<context>
    <name>tare::RepairPage</name>
    <message>
        <source>The file refers to</source>
        <translation>文件引用的名称</translation>
    </message>
    <message>
        <source>New name (double-click to edit)</source>
        <translation>新名称（双击编辑）</translation>
    </message>
    <message>
        <source>Lost tensors</source>
        <translation>丢失的张量</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Drop a checkpoint that no longer loads</source>
        <translation>拖入无法再加载的检查点</translation>
    </message>
    <message>
        <source>If Python says that a module or a class is missing, the code has moved since the file was saved. Tare writes a copy that uses the new names, and changes nothing else. From a file that is cut short or damaged, it salvages the intact tensors.</source>
        <translation>如果 Python 提示缺少某个模块或类，说明文件保存之后代码的位置变了。Tare 会写出一份使用新名称的副本，其余内容一概不变。对于被截断或损坏的文件，它会抢救其中完好的张量。</translation>
    </message>
    <message>
        <source>This page takes one file at a time, so only the first was opened.</source>
        <translation>此页面一次只接受一个文件，因此只打开了第一个。</translation>
    </message>
    <message>
        <source>no longer needed</source>
        <translation>不再需要</translation>
    </message>
    <message>
        <source>Move a module</source>
        <translation>移动模块</translation>
    </message>
    <message>
        <source>Everything in %1 is now in:</source>
        <translation>%1 中的所有内容现位于：</translation>
    </message>
    <message>
        <source>No known repair fits this file. Give the class that Python misses its new name, or select it and move its whole module.</source>
        <translation>没有适用于此文件的已知修复方案。请为 Python 找不到的类填写新名称，或选中它并移动其整个模块。</translation>
    </message>
    <message>
        <source>Salvage</source>
        <translation>抢救</translation>
    </message>
</context>
<context>
    <name>tare::ReviewDialog</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>更改后</translation>
    </message>
    <message>
        <source>Frees</source>
        <translation>释放</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>gone; %1 stays</source>
        <translation>移除；保留 %1</translation>
    </message>
    <message>
        <source>the same name</source>
        <translation>名称不变</translation>
    </message>
    <message>
        <source>in fp16</source>
        <translation>fp16</translation>
    </message>
    <message>
        <source>An original goes only after its replacement is written and verified. Previews and other sidecars stay with their model.</source>
        <translation>只有在替换文件写入并通过校验后才会移除原文件。预览图等附属文件仍跟随其模型。</translation>
    </message>
    <message numerus="yes">
        <source>%n file name(s) change or go. Workflows name a model with its extension, so choose it again there.</source>
        <translation>
            <numerusform>%n 个文件名将改变或消失。工作流按含扩展名的名称引用模型，请在其中重新选择。</numerusform>
        </translation>
    </message>
    <message>
        <source>A rewritten file has another hash, so model sites no longer recognise it.</source>
        <translation>重写后的文件哈希会改变，模型网站将无法再识别它。</translation>
    </message>
    <message>
        <source>Until you empty the trash, the disk holds %1 more, not less.</source>
        <translation>在清空回收站之前，磁盘占用不减反增 %1。</translation>
    </message>
    <message>
        <source>The trash frees no space until you empty it.</source>
        <translation>清空回收站之前不会释放空间。</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>此操作无法撤销。</translation>
    </message>
    <message numerus="yes">
        <source>Make %n change(s)</source>
        <translation>
            <numerusform>执行 %n 项更改</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n original(s) for good?</source>
        <translation>
            <numerusform>永久删除 %n 个原文件？</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>tare::RunModel</name>
    <message>
        <source>Run and file</source>
        <translation>实验和文件</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>frees %1</source>
        <translation>释放 %1</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>in the trash</source>
        <translation>在回收站中</translation>
    </message>
    <message>
        <source>slimmed</source>
        <translation>已精简</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>slim</source>
        <translation>精简</translation>
    </message>
    <message>
        <source>move to trash</source>
        <translation>移到回收站</translation>
    </message>
    <message>
        <source>delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>tare::SideBar</name>
    <message>
        <source>%1 free</source>
        <translation>可用 %1</translation>
    </message>
    <message>
        <source>%1 in the trash</source>
        <translation>回收站中有 %1</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>添加文件夹…</translation>
    </message>
</context>
<context>
    <name>tare::SplitPage</name>
    <message>
        <source>Channel file</source>
        <translation>通道文件</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数量</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>拆分</translation>
    </message>
    <message>
        <source>Drop a slimmable supernet and its channel files</source>
        <translation>拖入 slimmable 超网及其通道文件</translation>
    </message>
    <message>
        <source>Split slimmable nets</source>
        <translation>拆分可伸缩网络</translation>
    </message>
    <message>
        <source>Tare cuts an mmrazor supernet into one checkpoint per width, without mmrazor or the model&apos;s code. If the checkpoint or its config names the channel files, they are found for you.</source>
        <translation>Tare 将 mmrazor 超网按宽度拆分，每种宽度一个检查点，无需 mmrazor 或模型代码。如果检查点或其配置文件指定了通道文件，会自动找到它们。</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Supernet</source>
        <translation>超网</translation>
    </message>
    <message>
        <source>Subnet %1</source>
        <translation>子网 %1</translation>
    </message>
    <message>
        <source>No supernet yet</source>
        <translation>尚无超网</translation>
    </message>
</context>
<context>
    <name>tare::StatisticsView</name>
    <message>
        <source>Range %1 to %2</source>
        <translation>范围 %1 至 %2</translation>
    </message>
    <message>
        <source>Mean %1</source>
        <translation>均值 %1</translation>
    </message>
    <message>
        <source>deviation %1</source>
        <translation>标准差 %1</translation>
    </message>
    <message>
        <source>Zeros %1 of %2</source>
        <translation>零值 %1 / %2</translation>
    </message>
    <message>
        <source>Error in %1: at most %2, relative %3</source>
        <translation>%1 下的误差：最大 %2，相对 %3</translation>
    </message>
    <message>
        <source>Too large: %1</source>
        <translation>过大：%1</translation>
    </message>
    <message>
        <source>rounded to zero: %1</source>
        <translation>舍入为零：%1</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在统计…</translation>
    </message>
    <message>
        <source>It has no real values to measure.</source>
        <translation>没有可统计的实数值。</translation>
    </message>
</context>
<context>
    <name>tare::SuggestionsView</name>
    <message>
        <source>keeps only the weights</source>
        <translation>仅保留权重</translation>
    </message>
    <message numerus="yes">
        <source>%n other(s) must stay</source>
        <translation>
            <numerusform>另有 %n 个须保留</numerusform>
        </translation>
    </message>
    <message>
        <source>the latest and the best stay</source>
        <translation>保留最新和最佳的</translation>
    </message>
    <message>
        <source>rounds the values</source>
        <translation>会舍入数值</translation>
    </message>
    <message>
        <source>safer</source>
        <translation>更安全</translation>
    </message>
</context>
<context>
    <name>tare::SummaryView</name>
    <message>
        <source>What was written</source>
        <translation>已写入的内容</translation>
    </message>
    <message>
        <source>What will be written</source>
        <translation>将写入的内容</translation>
    </message>
    <message numerus="yes">
        <source>%n model(s)</source>
        <translation>
            <numerusform>%n 个模型</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>It would run a command when loaded.</source>
        <translation>加载时会执行命令。</translation>
    </message>
    <message>
        <source>A pickle, which can hold code.</source>
        <translation>pickle，可能含有代码。</translation>
    </message>
    <message>
        <source>It holds no code.</source>
        <translation>不含代码。</translation>
    </message>
    <message>
        <source>The weights, in %1</source>
        <translation>权重，%1</translation>
    </message>
    <message>
        <source>The EMA weights, in %1</source>
        <translation>EMA 权重，%1</translation>
    </message>
    <message>
        <source>Plain and EMA weights, in %1</source>
        <translation>普通权重和 EMA 权重，%1</translation>
    </message>
    <message>
        <source>A model folder</source>
        <translation>模型文件夹</translation>
    </message>
    <message>
        <source>It is read back and verified.</source>
        <translation>写入后会回读校验。</translation>
    </message>
    <message>
        <source>the pickle and its code</source>
        <translation>pickle 及其代码</translation>
    </message>
    <message>
        <source>No tensor</source>
        <translation>无张量</translation>
    </message>
</context>
<context>
    <name>tare::Treemap</name>
    <message>
        <source>Checkpoints</source>
        <translation>检查点</translation>
    </message>
    <message>
        <source>Diffusion models</source>
        <translation>扩散模型</translation>
    </message>
    <message>
        <source>Text models</source>
        <translation>文本模型</translation>
    </message>
    <message>
        <source>LoRAs</source>
        <translation>LoRA</translation>
    </message>
    <message>
        <source>ControlNets</source>
        <translation>ControlNet</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>其他</translation>
    </message>
    <message numerus="yes">
        <source>%n more folder(s)</source>
        <translation>
            <numerusform>另外 %n 个文件夹</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Could be freed</source>
        <translation>可释放</translation>
    </message>
</context>
</TS>
