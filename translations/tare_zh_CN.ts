<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>AveragePage</name>
    <message>
        <source>Checkpoints to average</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take only so many, by the metric that each has stored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lowest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The highest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;p&gt;An EMA copy is a running average of the weights, kept during training. It usually gives better results; the plain weights are the ones to go on training from.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>EMA if there is one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>EMA only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model: automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where in the file the weights are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep as it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it exists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report a problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CheckPage</name>
    <message>
        <source>Salvage…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover the intact tensors of the selected file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files and their results</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ComparePage</name>
    <message>
        <source>Relative change per layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show only differences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap A and B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries of both files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;p&gt;Forgive a tensor whose values all differ by at most this much, such as 1e-3.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>e.g. encoder.*</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>e.g. head.*</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignore prefixes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also pair names that differ only by a prefix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights of A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;p&gt;An EMA copy is a running average of the weights, kept during training. It usually gives better results; the plain weights are the ones to go on training from.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>EMA if there is one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>EMA only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model: automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where in the file the weights are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights of B</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ConvertPage</name>
    <message>
        <source>Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use for all files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give every file in the queue this file&apos;s options.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DetailsView</name>
    <message>
        <source>Size by part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a part to list only its tensors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Views of the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code that the file names</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Checkpoints and channel files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Replace %n existing file(s)?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DropHint</name>
    <message>
        <source>Open files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Footer</name>
    <message>
        <source>Progress of the queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel all</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>KeysView</name>
    <message>
        <source>Filter by text, or by a pattern such as *.bias</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Drop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Sort by the next column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export keys as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a &amp;folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Watch a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read &amp;again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clear this page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Filter keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel &amp;all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try a &amp;sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Tare</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MetadataView</name>
    <message>
        <source>Metadata</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop private</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;p&gt;Drop every entry that may reveal private paths or training data.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hashes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute the hashes by which model sites know this file.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OptionsPanel</name>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where in the file the weights are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;p&gt;An EMA copy is a running average of the weights, kept during training. It usually gives better results; the plain weights are the ones to go on training from.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>EMA if there is one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>EMA only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;p&gt;fp16 halves the size of fp32. bf16 is as small, and keeps the range of fp32 but fewer digits. fp8 halves the size again, and costs quality.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep as it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;p&gt;safetensors holds only tensors, so it loads fast and cannot run code. Choose PyTorch for programs that call torch.load.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beside each input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it exists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report a problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hash in the name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;p&gt;Put the start of the file&apos;s SHA-256 in its name, as torch.hub checks it.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>e.g. encoder.*</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patterns of names, one on each line. * stands for any text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>e.g. head.*</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>e.g. *.norm*</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>e.g. ^backbone\.=encoder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;p&gt;REGEX=TEXT, one on each line. The patterns above see the new names.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values that do not fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the tensor&apos;s precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clamp them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tied tensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;p&gt;safetensors cannot give one tensor two names, so it gets a copy for each, or only the first.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under every name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale fp8 weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;p&gt;Store a scale with each fp8 weight, as ComfyUI reads it. That loses less.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop auxiliary norms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out the auxiliary batch norms of SplitBN training.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diffusion models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extract</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Denoiser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All text encoders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the part&apos;s prefix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>e.g. vae</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One part on each line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>e.g. vae=/models/vae.safetensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PART=FILE, one on each line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precision of parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>e.g. vae=fp32</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PART=PRECISION, one on each line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix CLIP position ids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore position ids that merging or casting has broken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest shard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;p&gt;With a size such as 5GB, the output is Hugging Face shards and their index.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrap in state_dict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;p&gt;Older programs expect the weights of a PyTorch file under the key state_dict.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set metadata</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>e.g. license=mit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>KEY=VALUE, one on each line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop metadata</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>e.g. ss_*</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobs at once</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PrunePage</name>
    <message>
        <source>Runs and their files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Older checkpoints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;p&gt;Slimming keeps a checkpoint, but drops its optimizer and casts its weights.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to the trash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slim in place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All frameworks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;p&gt;Include Lightning, timm and Hugging Face runs, whose files are not named .pth.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QueuePanel</name>
    <message>
        <source>Queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show in &amp;folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as &amp;command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move &amp;up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move &amp;down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove from the queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;lear finished</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RepairPage</name>
    <message>
        <source>What the file refers to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move its module…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost tensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Salvage a damaged file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;p&gt;Recover every intact tensor of a file that is cut short or has a bad block. Lost values are never filled in.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>e.g. optimizer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paths such as hyper_parameters/logger, one on each line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it exists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report a problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RowText</name>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready; replaces a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled; nothing was written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done: the same file was there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done, verified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Reading %n file(s)…</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s), %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n converted, %1 smaller in all</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n converted</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n with a problem</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SplitPage</name>
    <message>
        <source>Channel files, in the order of training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channels per layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beside the supernet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it exists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report a problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;p&gt;Split even if the number or the order of the channel files looks wrong.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StatisticsView</name>
    <message>
        <source>Histogram of the values</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>It states a size too large to be real.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is damaged: download it again, or restore it from a backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real checkpoints stay far below that limit. If you trust this one, save only its weights from PyTorch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer ran out of memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close other programs and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tare failed unexpectedly: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your file is unchanged. Please report this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It refers to data past its own end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It nests values more than %1 levels deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It lists more than %1 tensors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tensor has more than %1 dimensions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its pickle is larger than %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its containers refer to each other so often that listing them takes more than %1 steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The names in it come to more than %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tensor&apos;s shape and strides differ in length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tensor of shape %1 reaches past the %2 bytes that are stored for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listing what it holds would take more than %1 of memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is ambiguous: it could be %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes no value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a value: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 exclude each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a flag before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;; it takes %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard output could not be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-o names a file; for a folder, use --out-dir.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--format contradicts the extension of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give at least one file or folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-o takes one file or one sharded model; for more, use --out-dir.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2) -&gt; %3 (%4), which was there already</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2) -&gt; %3 (%4), verified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2) would become %3 (%4)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces the file of that name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watching for new checkpoints. Ctrl-C ends it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--watch takes folders that exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved the preset %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to convert, %2 skipped, %3 failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 converted, %2 skipped, %3 failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a checkpoint&apos;s weights as a clean, verified file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output. By default it is STEM[-PRECISION].safetensors, beside the input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the outputs here. An input folder is searched recursively and mirrored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also taken from -o&apos;s extension. Here and below, the first is the default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>EMA weights if there are any; EMA weights or fail; the plain ones; both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cast floating tensors. Noise schedules stay; fp8 takes two or more dimensions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another precision for one part; --precision takes this form too. Repeatable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With fp8: give each linear layer&apos;s weight a scale, as ComfyUI loads it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tensor that does not fit: leave its precision; fail; saturate its values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep only names that match this glob. Repeatable, like the next three.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out names that match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not cast names that match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename keys; \1 is the first group. The globs see the new names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out the auxiliary batch norms of SplitBN training.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In safetensors, write a tied tensor under every name, or the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write one part of a diffusion model: unet, vae, text-encoder, clip-l, clip-g, clip-h or t5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the extracted part its prefix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave a part out. Repeatable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a part from another file, if names and shapes fit. Repeatable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore CLIP&apos;s position_ids, which merging breaks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put torch output under the key state_dict; auto does for Stable Diffusion in a .ckpt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set an entry of the safetensors metadata. Repeatable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out the metadata entries whose keys match. Repeatable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write Hugging Face shards and their index: 5GB, 500MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the start of the file&apos;s SHA-256 in its name, as torch.hub checks it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip an input whose output exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many files to convert at once (2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on to convert each new checkpoint in the folders, once it is complete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from a preset, such as publish-fp16. Flags override it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn off what a preset turns on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save these options as a preset, also with --dry-run or without an input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Would write %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--safetensors contradicts the extension of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verified: %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No checkpoint was given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one with --checkpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-p fp32 changes nothing, so tensors such as &quot;%1&quot; stay %2 (%3). &quot;tare convert --precision fp32&quot; widens them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stand in for timm&apos;s clean_checkpoint.py: bare weights, with a hash in the name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The training checkpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output&apos;s name or folder. By default it goes into the current folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the plain weights even if there are EMA weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put no hash in the name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write safetensors instead of a PyTorch file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stand in for the Stable Diffusion converter script: precision and EMA.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The checkpoint (model.ckpt). The output goes beside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fp32 and full change nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep all; only the EMA weights (two spellings); only the plain ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the top level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>EMA weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, saved by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no weights found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unused storage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>refused by weights_only loading; DANGEROUS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>refused by weights_only loading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NaN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Infinite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overflowing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Become zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--precision needs --stats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give exactly one file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code that the pickle names; Tare runs none of it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metadata that may be private</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what a checkpoint holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also read every tensor, check its CRC, and give the SHA-256 of its values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also read every tensor, and give its range, mean, deviation, zeros, NaN and inf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With --stats: the error that a cast to this precision would cause.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the result as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tare takes the packaging off a trained model, without running anything in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;tare COMMAND --help&quot; has the options and examples; tare-gui is the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See &quot;%1 --help&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what would be written, and write nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace an output that exists. An input is never replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the arithmetic is done. The results are the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the weights are, such as model/state_dict; / is the top level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give exactly one folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--dtype needs --save-inf; without that, the files would be removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--save-inf rewrites files in place and cannot be undone, so --trash does not apply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>included with --all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This frees %1, but only once the trash is emptied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This frees %1, and cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning: %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error: %1 Nothing more is touched in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no answer, so nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To go on without a question, give --yes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer y or n.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Emptying the trash will free %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freed %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove or slim the older checkpoints of training runs. The latest and the best stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the older ones, but without their optimizer and cast. This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The precision for --save-inf (float16).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the last N of each series (1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Include Lightning, timm and Hugging Face runs, whose files are not named .pth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move files to the system&apos;s trash. That frees nothing until it is emptied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not ask.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verify the latest checkpoints and show the plan, but change nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is moved to two places.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It loads with weights_only=False, and imports: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-o names a file, not a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend a checkpoint that no longer loads because its classes moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output. By default it is STEM-new.EXT, beside the input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a module or a class a new name. The most specific move wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove an entry, and the data that only it uses. With neither option, a known repair is made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error: %1 (working on %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 -&gt; %2 (%3, %4 parameters), verified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 would become %2 (%3, %4 parameters)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the checkpoint, or the config and then the checkpoint, before --channel-cfgs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split a slimmable supernet of mmrazor 0.x into checkpoint_1.pth, checkpoint_2.pth and so on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The channel files, in the order of training. By default, those that the checkpoint or CONFIG names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the subnets go. By default, the current folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split even if the number or the order of the channel files looks wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has the name of the output of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its output %1 is also that of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert it on its own to another name, or put hashes in the names (--hash-name).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A channel file gives each layer&apos;s name, and under it out_channels and raw_out_channels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no channel counts under it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; lacks %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a channel file of mmrazor 1.x: it lists units, not layers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is there twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of &quot;%2&quot; is &quot;%3&quot;, not a number of channels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second document starts here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It lists no layers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid YAML (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the permissions, or use another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a link to a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a link that leads to no file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a regular file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the same file as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clean, same precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Publish fp16</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Publish bf16</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For torch.hub, with hash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For fine-tuning, no EMA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diffusion fp16, VAE kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no preset and no file called &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These presets exist: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the name of a built-in preset, or cannot be that of a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It exists and is not a preset, so it is not replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It changed after Tare had looked at it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait until the program that writes it has finished, then try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds no weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it is not the latest checkpoint, move it out of the folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be removed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the permissions of its folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be moved to the trash (%1), and stays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its disk may have no trash. To free the space, delete it without the trash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weights of %1 hold NaN, so its training may have diverged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not valid JSON, so the best checkpoint is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it is still being written, wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 leads to another folder; the %2 beside it is kept too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It points at &quot;%1&quot;, which is not among the checkpoints beside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point it at the latest checkpoint, or delete it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The latest is said to be %1, but %2 is newer. Both are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a link, or has other names, so it is not rewritten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>older than the latest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the latest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stands for the latest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>newer than the latest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of the last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>written long after the highest number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>may be the best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a link leads to it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not part of a numbered series</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a subnet of another width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this kind of run is not included</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its run is left whole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be slimmed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the last without NaN weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the best file, which may be its copy, is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>changed since the plan was made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has other names, and frees nothing while one is left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a folder that you may read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the file, or save it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of texts in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a text in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a JSON object of settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not valid JSON, at line %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot;. These exist: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has version %1, so a newer Tare wrote it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update Tare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the channel files yourself, in the order of training (--channel-cfgs).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: %2 is computed, and Tare runs no code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It names a single channel file, so one subnet was trained and there is nothing to split.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the checkpoint as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its _base_ files inherit from each other in a circle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was trained with these channel files, which are not to be found: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not record its channel files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no list under algorithm.channel_cfg.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No channel file was given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is too large for a text file of settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The directory or an entry&apos;s header of its zip archive is unreadable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is cut short: its zip archive ends before its directory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it is still being written, wait. Otherwise download or copy it again, or use an earlier checkpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is cut short by %1 bytes (%2); %3 of its %4 tensors are intact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is cut short by at least %1 bytes (%2); %3 of its %4 tensors are intact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is cut short inside its list of contents, so no tensor is intact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds several checkpoints, saved one after another into one file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save each to a file of its own. If this is a .distcp file, give its folder instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stored parts of &quot;%1&quot; do not make up the whole tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry %1 fails its CRC check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data of &quot;%1&quot; (entry %2) fails its CRC check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The metadata of this distributed checkpoint is malformed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its metadata does not say where a part of &quot;%1&quot; is stored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This distributed checkpoint is compressed, or stored in another way than the default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save it again with the default FileSystemWriter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is cut short by at least %1 bytes (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A string of bytes in its pickle is malformed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A compressed entry cannot be unpacked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a folder, but not a sharded model: it has no .index.json and no .metadata.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one of the files in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds several sharded models: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one of these index files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its storages do not match the pickle that describes them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of other data follow the checkpoint, and are ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a pickle whose data is kept outside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it was unpacked from a checkpoint, give that checkpoint, or zip its folder again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its pickle is malformed at byte %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its pickle keeps its data in buffers outside the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save it again with torch.save.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds a value that cannot be written to a PyTorch file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert it to safetensors, which takes only the tensors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With &quot;%1&quot;, its tensors expand to %2, from a file of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is an index of other files, where tensors are due.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its index points outside its folder, at &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tare follows no such name. Get the model from a source that you trust.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its shard &quot;%1&quot; is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download or copy that file into the same folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save it again from PyTorch with a standard dtype, or try a newer Tare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tensor has the unknown dtype &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It uses the unknown storage type &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The description of a tensor is malformed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is big-endian, so its weights cannot be cast in place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert it to a new file instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its safetensors header gives &quot;%1&quot; no list of whole numbers as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its safetensors header gives &quot;%1&quot; the dtype &quot;%2&quot;, which PyTorch lacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the program that wrote it, or try a newer Tare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The 4-bit tensor &quot;%1&quot; does not fill whole bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its safetensors header gives &quot;%1&quot; offsets that do not match the %2 bytes of its shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The metadata in its safetensors header is not a map of strings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its safetensors header is not valid JSON, at byte %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its safetensors header lists &quot;%1&quot; twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By its safetensors header, &quot;%1&quot; overlaps another tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its safetensors header leaves a gap before &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has %1 bytes more than its safetensors header accounts for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its safetensors header claims %1 bytes, more than the format&apos;s limit of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its names would make a safetensors header larger than the format&apos;s limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert to the torch format instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of its data has no checksum, so a changed byte there would go unnoticed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its index is larger than %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its index is not valid JSON, at byte %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a JSON file without a &quot;weight_map&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the model&apos;s folder, or the file whose name ends in .index.json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its index names no file for &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its index puts &quot;%1&quot; in &quot;%2&quot;, which does not hold it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its index lists &quot;%1&quot; twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a file in %1 format, which Tare does not read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the model&apos;s PyTorch or safetensors file, or export one with the program that made this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a PyTorch or safetensors file. If this should be one, download it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The download or the save failed: get the file again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a Git LFS pointer, not the checkpoint itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run &quot;git lfs pull&quot; in its repository, or use the site&apos;s download link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a saved web page (HTML), not a checkpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download it again from the file&apos;s direct link, and sign in first if the site asks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a compressed archive, not a checkpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpack it, and give the checkpoint inside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds macOS attributes of another file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the file whose name lacks the leading &quot;._&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a text file, not a checkpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a PyTorch or safetensors checkpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The indices of a sparse tensor do not fit its shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sparse tensor of %1 has several values at one index.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call coalesce() on it in PyTorch, or convert to the torch format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its tar archive is malformed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a tar archive of other files, not a checkpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a zip archive of other files (%1), not a PyTorch checkpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If there is a checkpoint inside, unpack it and give that file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its zip archive has two entries named %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was saved without CRCs, so damage to its tensors cannot be detected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its zip archive lacks the entry %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It states the unknown byte order &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry %1 has %2 bytes where %3 are due.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its list of contents, data.pkl, is missing or damaged, so no tensor can be named.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its zip entries are encrypted, or compressed by an unusual method.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpack it and zip it again with default settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entries of its zip archive overlap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a checkpoint, so it is not replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key cannot be empty, or hold =.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Average into %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are the same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare %1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clean up %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repair %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now drop the supernet&apos;s checkpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU failed, so the CPU did the rest, with the same result: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This build of Tare has no CUDA support.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No GPU can be used: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the NVIDIA driver, or use the CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Cast to %1: %n tensor(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scaled to %1: %n tensor(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scales applied, to %1: %n tensor(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Relative error: %1 on average, and %2 at most, in %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Rounded to zero: %n tiny value(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It holds %n NaN value(s), so its training may have diverged: %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It holds %n infinite value(s): %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) did not fit and were clamped: %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>torch.hub would take &quot;%1&quot; in the name %2 for the hash. Rename the part before the hash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Taken: %1, %n tensor(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Restored: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>New: %n tensor(s), such as %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Not cast, %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Dropped, %1: %n tensor(s), %2, such as %3</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Dropped, other entries: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dropped: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sliced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scaled, error %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scaled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scale applied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>restored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from EMA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not cast: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its values differed between two readings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the disk and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is an input, so it stays, and a loader may take it instead. Move it out of the folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It already exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another name or folder, or allow replacing it (--overwrite).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is an input of this run, or was just written by it, and is never replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another name or folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It already exists, and is not a regular file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs %1, but its disk has only %2 of free space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free some space, or save to another disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a shorter name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was written did not read back the same (%1), and was deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your input is unchanged. Check the disk and the memory, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a whole quantized module, whose weights only its own code can name: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save its state_dict() from PyTorch, and convert that with --format torch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantized weights that lie outside the state dict are left out, so the result is not the whole model: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its pickle names %1, which can run programs or reach files. Tare ran nothing; do not load the original in Python.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By its name it is one shard, only a part of a model. For the whole, give its folder or its index.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LoRA adapter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LoRA adapter for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variational autoencoder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, inpainting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, instruct-pix2pix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>denoiser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VAE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text encoder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CLIP-L</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CLIP-G</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CLIP-H</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 &quot;%2&quot; matches no name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tensor is left to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check --weights, --include and --exclude against the names that &quot;tare inspect&quot; shows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; would both be named &quot;%3&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the renames, or keep the stored names with &quot;tare convert-sd&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its safetensors metadata is left out: a flat torch file has no place for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hashes dropped, as no longer true: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hashes worked out anew: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weights lie under the key state_dict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give its files one at a time, or convert it to a new file instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not one pickle with its storages (%1), so it cannot be edited.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flux-style diffusion model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latent diffusion model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Llama-style language model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPT-style language model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T5-style transformer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vision transformer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BERT-style transformer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ResNet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network with attention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recurrent network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convolutional network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neural network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>s3prl, late 2020: the optimizer goes, since its schedule&apos;s module no longer exists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>s3prl, before June 2020: the optimizer and the timer go, since their modules no longer exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>s3prl, early 2021: the schedules are now in s3prl.optimizers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loaders would not apply its scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as asked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>noise schedule or EMA decay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fp8 with scales</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>values do not fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a special kind of tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>optimizer state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>EMA copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>replaced by EMA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>EMA counter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>excluded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tied to another name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not in the extracted part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in a removed part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in a replaced part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a scale that was applied, or its marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lost, cut off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lost, damaged or missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not a tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>plain and EMA weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>EMA weights from the top level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>plain weights from the top level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>EMA weights from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>plain weights from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metadata dropped: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metadata set: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metadata that may reveal private paths or training data is kept: %1. &quot;tare convert --drop-meta&quot; leaves it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PyTorch zip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PyTorch legacy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PyTorch tar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TorchScript</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python pickle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>safetensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hugging Face shards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PyTorch distributed checkpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>EMA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>optimizer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no part %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tare finds no parts of a diffusion model in it; choose by name with --include.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its parts are: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a file that was made for this family of models, with the same layout of names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not in the model: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of another shape: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its tensors do not fit the model&apos;s part %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a VAE, or has the names that diffusers gives one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model needs a VAE with %1 latent channels, and this one has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part %1: from %2, %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has several text encoders: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the one to replace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extract one of them, or all with --keep-prefix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is broken, with %2 of %3 positions wrong, so some programs misread prompts. &quot;tare convert --fix-clip&quot; restores it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No CLIP position_ids needed restoring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid regular expression: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; stays %2: %n value(s) would overflow %3.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Some values would overflow %1, in: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a wider precision such as bf16, or --on-overflow keep or clamp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fp8 weights and their scales stay as they are: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It lists the folders and captions of the training data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It names the folders of the training data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds a path on the computer that made the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the trainer&apos;s own note.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds the workflow that made the file, with its prompts and file names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--scaled needs an fp8 precision, such as --precision fp8-e4m3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--keep-prefix needs --extract.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--set-meta needs safetensors output: a torch file has no place for metadata.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--wrap state_dict needs torch output, in one file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The part %1 cannot be both removed and replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new name cannot be empty, or hold = or a backslash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 would become %2, which names no module.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the new name in full, as in package.module.Class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is part of how PyTorch stores data, and cannot move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a narrower module, or one class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a Python name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in it is called %1. It refers to: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move one of these, or the module that it starts with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no entry &quot;%1&quot; that can be dropped. Its top level has: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a key, an attribute or an item of a list, with / between the steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries cannot be dropped from PyTorch&apos;s tar format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No known repair fits it. It refers to: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say where one of these is now, as in --move models.net=my_package.net.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Known repair: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moved: %1 -&gt; %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dropped: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scales are for blocks of %1x%2, by their shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These fp8 weights are written without their scales, and mean nothing so: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--scaled changes nothing: no weight of a linear layer goes to fp8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds no tensors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a file with a model&apos;s weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds tensors, but no weights: only such things as optimizer state or constants.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at it with &quot;tare inspect&quot;, and name any place that you want with --weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds several models: %1. Only %2 is taken; --weights names another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds several models: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one with --weights PATH, or take them all with --weights /.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no tensors at &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;tare inspect&quot; lists the paths in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its weights are at: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds EMA weights, but plain ones were asked for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out one of the two options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds only EMA weights, no plain ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for the EMA weights instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>EMA tensors that have no plain twin are dropped, so the model may be incomplete: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mmcv saved two copies of each weight, one as ema_*, and swaps them during training: the file does not show which is the EMA.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds several EMA copies: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one with --weights PATH, or take the plain weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds no EMA weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its EMA at %1 is a list without names, and the shapes do not show which weight each belongs to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some of its EMA tensors match no plain weight by name and shape: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the plain weights (--ema none), or keep both as they are (--ema keep).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--ema none takes the plain names, as mmcv&apos;s own loader does; --ema only takes the ema_* copies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its EMA at %1 has other names than the plain weights, and lacks some of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take it as it is (--weights %1), or the plain weights (--ema none).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for the plain weights instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plain weights are taken instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds several EMA copies of &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep all (--ema keep), and choose with --include and --rename.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n tensor(s) without an EMA copy keep their plain values: %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a name that an index can hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use another name, or write one file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It would make more than %1 shards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow larger ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds no optimizer state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only what torch.save writes today, or wrote from 2017 to 2020, can be slimmed in place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is sparse, quantized or without data, and cannot be sliced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the checkpoint that slimmable training saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two of its entries would be named &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That channel file was made for another supernet. Give those that this one was trained with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gives &quot;%2&quot; %3 output channels at full width, but it has %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gives &quot;%2&quot; %3 input channels at full width, but it has %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a grouped convolution: its weight takes %2 of %3 input channels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only plain and depthwise convolutions can be split.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 keeps %2 of the %3 channels of &quot;%4&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct that file, or split anyway (--force).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has none of the layers that %1 names: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 names layers that it does not have: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not list these layers, so they stay at full width: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in the wrong place of the order: it keeps %2 channels of &quot;%3&quot;, but subnet %4 was trained with at least %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is last in the order, but does not match the masks of the subnet that ran last: it keeps %2 channels where %3 of &quot;%4&quot; has %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of subnets that it has BatchNorms for is %1, but the number of channel files is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give all those that it was trained with, or split anyway (--force).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the channel files in the order of training, or split anyway (--force).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These layers follow a concatenation: %1. In training they read the first channels of each branch, but the split keeps the first of the whole, as mmrazor does. Expect the subnets&apos; results to differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These layers look like GroupNorm: %1. In training they normalised all channels, in other groups. Expect the subnets&apos; results to differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert with --format torch, which keeps it as it is, or leave it out with --exclude.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a meta tensor: it has a shape but no data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is quantized, which safetensors cannot hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, which safetensors cannot hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is sparse, and would take %2 when dense.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a name that safetensors allows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert with --format torch, or rename it with --rename.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a special kind of tensor that only its own class can unpack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save it as a plain tensor from PyTorch, or leave it out with --exclude.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>safetensors holds only tensors, so these entries are left out (--format torch keeps plain values): %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These entries are left out, because they are no weights or would keep the file from loading safely: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no weights at its top level or under state_dict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a supernet of mmrazor 1.x: it has candidate_bn layers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those files do not say which channels feed each layer; only tracing the model does. Export the subnets with mmrazor 1.x itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the checkpoint to a file first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It became shorter while it was being read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing can be saved there: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A part of Tare could not be loaded: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install Tare again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Format: PyTorch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights: Plain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights: EMA only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights: Both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model: All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values that do not fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hash in the name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it exists: Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repair: Salvage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale fp8 weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix CLIP position ids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop metadata</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignore prefixes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved and verified: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Will replace %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n model(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>saved by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 h left</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tare::AveragePage</name>
    <message>
        <source>Checkpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ratio (double-click to edit)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Average</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop several checkpoints of one model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tare writes the mean of their weights, which often scores better than any one of them. Give each a ratio for a weighted merge, or take only the best few.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No checkpoints were found there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ratio must be a number, such as 0.7.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Average of %n checkpoint(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tare::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tare::CheckPage</name>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop checkpoints or folders to check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tare reads every byte, and names each file that is damaged, cut short, holds NaN or infinite weights, or does not match the hash in its name. It changes nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n checkpoint(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sound</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n with a problem</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tare::ComparePage</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop two checkpoints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tare compares their weights, whatever their formats, and shows which layers changed and by how much.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This page takes two files, so only the first two were opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tolerance must be a number, such as 0.001 or 1e-3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>different</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NaN or inf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative change per layer. The largest is %1, in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No layer has changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now drop the second file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is in the queue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Compare to see the result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tare::ConvertPage</name>
    <message>
        <source>No checkpoints were found there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop checkpoints or folders here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tare keeps the weights, leaves out the optimizer and the pickled code, and writes a verified file. Nothing in a file is run, and your originals are never changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change an option</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use for all files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watching %1 for new checkpoints.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options for new files</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Options for %n file(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>About the same size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 times the size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% smaller</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% larger</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tare::DetailsView</name>
    <message>
        <source>The pickle names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Python</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metadata (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file names no code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading this file in Python would import these. Tare runs none of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>allowed by weights_only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs weights_only=False</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>can run programs or reach files</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tare::Footer</name>
    <message>
        <source>Searching…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n job(s) left</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not enough space: the outputs need %1, but %2 are free in %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tare::JobPage</name>
    <message>
        <source>It is in the queue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tare::KeyModel</name>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape or value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Written as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, as %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n tensor(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>dropped</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tare::KeysView</name>
    <message>
        <source>Drop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of the selected entries is in the output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>New start of these %n name(s):</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tare::MainWindow</name>
    <message numerus="yes">
        <source>Tare did not close properly. %n unfinished job(s) came back, and will wait for you.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Tare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tare %1 takes the packaging off a trained model.

Free software under the MIT licence. It uses Qt and QuaZip (LGPL), libtorch, OpenSSL, zlib, libdeflate, yaml-cpp and nlohmann/json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget these</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard holds no files and no full paths.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tare has finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tare is still at work. Quit anyway?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfinished jobs are cancelled, and leave no half-written file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tare::MetadataView</name>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value (double-click to edit)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>set by you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit metadata</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add metadata</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value of %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the whole file…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tare::NotesView</name>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tare::OptionsPanel</name>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All, under their own prefixes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for a GPU…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tare::PartsBar</name>
    <message>
        <source>unused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tare::PathEdit</name>
    <message>
        <source>Browse (Alt+Down)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save to</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tare::PresetBox</name>
    <message>
        <source>Save as a preset…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a preset file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this preset…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the preset “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tare::PrunePage</name>
    <message>
        <source>Clean up runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop a folder of training runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tare finds the old checkpoints of every run in it. The latest and the best always stay unless you say otherwise, and nothing is touched before you have seen the list and confirmed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This page takes one folder at a time, so only the first was opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trash frees no space until you empty it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files are rewritten without their optimizer, so training cannot resume from them. This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This frees %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Move %n checkpoint(s) to the trash?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Move to trash</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Slim %n checkpoint(s) in place?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Slim</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Delete %n checkpoint(s) for good?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is left as it is. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) of other frameworks would be included by “All frameworks”.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No training runs were found</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>from %n checkpoint(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Clean up…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tare::RepairPage</name>
    <message>
        <source>The file refers to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New name (double-click to edit)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost tensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop a checkpoint that no longer loads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If Python says that a module or a class is missing, the code has moved since the file was saved. Tare writes a copy that uses the new names, and changes nothing else. From a file that is cut short or damaged, it salvages the intact tensors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This page takes one file at a time, so only the first was opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no longer needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a module</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything in %1 is now in:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No known repair fits this file. Give the class that Python misses its new name, or select it and move its whole module.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Salvage</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tare::RunModel</name>
    <message>
        <source>Run and file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frees %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the trash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slimmed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>move to trash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>delete</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tare::SplitPage</name>
    <message>
        <source>Channel file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop a slimmable supernet and its channel files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tare cuts an mmrazor supernet into one checkpoint per width, without mmrazor or the model&apos;s code. If the checkpoint or its config names the channel files, they are found for you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Supernet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subnet %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No supernet yet</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tare::StatisticsView</name>
    <message>
        <source>Range %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deviation %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zeros %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error in %1: at most %2, relative %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too large: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rounded to zero: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no real values to measure.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
