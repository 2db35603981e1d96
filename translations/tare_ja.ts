<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>AveragePage</name>
    <message>
        <source>Checkpoints to average</source>
        <translation>平均化するチェックポイント</translation>
    </message>
    <message>
        <source>Share of the second model</source>
        <translation>2 番目のモデルの割合</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>追加…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>取り除く</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
</context>
<context>
    <name>ComparePage</name>
    <message>
        <source>Relative change per layer</source>
        <translation>レイヤーごとの相対変化</translation>
    </message>
    <message>
        <source>Show only differences</source>
        <translation>差分のみ表示</translation>
    </message>
    <message>
        <source>Swap A and B</source>
        <translation>A と B を入れ替え</translation>
    </message>
    <message>
        <source>Entries of both files</source>
        <translation>両ファイルのエントリ</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
</context>
<context>
    <name>ConvertPage</name>
    <message>
        <source>Preset</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>Use for all files</source>
        <translation>全ファイルに適用</translation>
    </message>
    <message>
        <source>Give every file in the queue this file&apos;s options.</source>
        <translation>このファイルのオプションを、キュー内のすべてのファイルに適用します。</translation>
    </message>
</context>
<context>
    <name>DetailsView</name>
    <message>
        <source>Size by part</source>
        <translation>サイズの内訳</translation>
    </message>
    <message>
        <source>Click a part to list only its tensors.</source>
        <translation>内訳の項目をクリックすると、そのテンソルだけを表示します。</translation>
    </message>
    <message>
        <source>Views of the file</source>
        <translation>ファイルの表示方法</translation>
    </message>
    <message>
        <source>Code that the file names</source>
        <translation>ファイルが参照するコード</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Checkpoints and channel files</source>
        <translation>チェックポイントとチャネルファイル</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>ファイルを開く</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>保存先ファイル</translation>
    </message>
    <message numerus="yes">
        <source>Replace %n existing file(s)?</source>
        <translation>
            <numerusform>既存のファイル %n 個を置き換えますか?</numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>この操作は元に戻せません。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>Takes the packaging off a trained model. Free software under the MIT licence, built with these libraries:</source>
        <translation>学習済みモデルから余分な包装を取り除きます。MIT ライセンスのフリーソフトウェアで、次のライブラリを使用しています:</translation>
    </message>
    <message>
        <source>About Tare</source>
        <translation>Tare について</translation>
    </message>
    <message>
        <source>Manual and licences</source>
        <translation>マニュアルとライセンス</translation>
    </message>
</context>
<context>
    <name>DropHint</name>
    <message>
        <source>Open files…</source>
        <translation>ファイルを開く…</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>フォルダーを開く…</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>サンプルを試す</translation>
    </message>
</context>
<context>
    <name>Footer</name>
    <message>
        <source>Queue</source>
        <translation>キュー</translation>
    </message>
    <message>
        <source>Progress of the queue</source>
        <translation>キューの進行状況</translation>
    </message>
    <message>
        <source>Clear finished</source>
        <translation>終了分をクリア</translation>
    </message>
    <message>
        <source>Cancel all</source>
        <translation>すべてキャンセル</translation>
    </message>
    <message>
        <source>Write anyway</source>
        <translation>それでも書き出す</translation>
    </message>
</context>
<context>
    <name>KeysView</name>
    <message>
        <source>Filter by text, or by a pattern such as *.bias</source>
        <translation>文字列、または *.bias などのパターンで絞り込み</translation>
    </message>
    <message>
        <source>Filter keys</source>
        <translation>キーを絞り込み</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>&amp;Drop</source>
        <translation>除外(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Keep precision</source>
        <translation>精度を維持(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>名前を変更(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Sort by the next column</source>
        <translation>次の列で並べ替え(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Export keys as CSV…</source>
        <translation>キーを CSV にエクスポート(&amp;E)…</translation>
    </message>
</context>
<context>
    <name>LibraryPage</name>
    <message>
        <source>Name, base or trigger word</source>
        <translation>名前、ベース、トリガーワード</translation>
    </message>
    <message>
        <source>Search the models</source>
        <translation>モデルを検索</translation>
    </message>
    <message>
        <source>Verify all</source>
        <translation>すべて検証</translation>
    </message>
    <message>
        <source>Where the space goes</source>
        <translation>容量の内訳</translation>
    </message>
    <message>
        <source>Sizes of the models</source>
        <translation>モデルのサイズ</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>提案</translation>
    </message>
    <message>
        <source>Review changes…</source>
        <translation>変更を確認…</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>ベース</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>モデル</translation>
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
        <translation>LoRA を追加</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近使ったファイルを開く(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Queue</source>
        <translation>キュー(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Open files…</source>
        <translation>ファイルを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a &amp;folder…</source>
        <translation>フォルダーを開く(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Watch a folder…</source>
        <translation>フォルダーを監視(&amp;W)…</translation>
    </message>
    <message>
        <source>Read &amp;again</source>
        <translation>再読み込み(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Clear this page</source>
        <translation>このページをクリア(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直し(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Paste files</source>
        <translation>ファイルを貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>検索(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>開始(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>Cancel &amp;all</source>
        <translation>すべてキャンセル(&amp;A)</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Try a &amp;sample</source>
        <translation>サンプルを試す(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;About Tare</source>
        <translation>Tare について(&amp;A)</translation>
    </message>
</context>
<context>
    <name>MetadataView</name>
    <message>
        <source>Metadata</source>
        <translation>メタデータ</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>追加…</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>Drop private</source>
        <translation>私的な情報を除外</translation>
    </message>
    <message>
        <source>&lt;p&gt;Drop every entry that may reveal private paths or training data.&lt;/p&gt;</source>
        <translation>&lt;p&gt;私的なパスや学習データが漏れるおそれのあるエントリをすべて除外します。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Hashes</source>
        <translation>ハッシュ</translation>
    </message>
    <message>
        <source>Compute the hashes by which model sites know this file.</source>
        <translation>モデル共有サイトがこのファイルの識別に使うハッシュを計算します。</translation>
    </message>
</context>
<context>
    <name>ModelCard</name>
    <message>
        <source>Commonest tags</source>
        <translation>よく使われるタグ</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Convert…</source>
        <translation>変換…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>&amp;Convert…</source>
        <translation>変換(&amp;C)…</translation>
    </message>
    <message>
        <source>Bake the LoRA into a model…</source>
        <translation>LoRA をモデルに焼き込む…</translation>
    </message>
    <message>
        <source>&amp;Verify</source>
        <translation>検証(&amp;V)</translation>
    </message>
    <message>
        <source>Co&amp;mpare</source>
        <translation>比較(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Salvage…</source>
        <translation>救出(&amp;S)…</translation>
    </message>
    <message>
        <source>Show in &amp;folder</source>
        <translation>フォルダーで表示(&amp;F)</translation>
    </message>
</context>
<context>
    <name>Notification</name>
    <message>
        <source>Tare has finished</source>
        <translation>Tare の処理が終了しました</translation>
    </message>
</context>
<context>
    <name>OptionsPanel</name>
    <message>
        <source>More options</source>
        <translation>詳細オプション</translation>
    </message>
    <message>
        <source>Jobs at once</source>
        <translation>同時実行ジョブ数</translation>
    </message>
</context>
<context>
    <name>PrunePage</name>
    <message>
        <source>Runs and their files</source>
        <translation>学習ランとそのファイル</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>Older checkpoints</source>
        <translation>古いチェックポイント</translation>
    </message>
    <message>
        <source>&lt;p&gt;Slimming keeps a checkpoint, but drops its optimizer and casts its weights.&lt;/p&gt;</source>
        <translation>&lt;p&gt;軽量化では、チェックポイントは残したまま、オプティマイザーを除外して重みをキャストします。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Move to the trash</source>
        <translation>ごみ箱に移動</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>完全に削除</translation>
    </message>
    <message>
        <source>Slim in place</source>
        <translation>上書きして軽量化</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>再スキャン</translation>
    </message>
</context>
<context>
    <name>QueuePanel</name>
    <message>
        <source>Queue</source>
        <translation>キュー</translation>
    </message>
    <message>
        <source>Show in &amp;folder</source>
        <translation>フォルダーで表示(&amp;F)</translation>
    </message>
    <message>
        <source>Copy as &amp;command</source>
        <translation>コマンドとしてコピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>再試行(&amp;T)</translation>
    </message>
    <message>
        <source>Write anyway</source>
        <translation>それでも書き出す</translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation>キャンセル(&amp;N)</translation>
    </message>
    <message>
        <source>Move &amp;up</source>
        <translation>上へ移動(&amp;U)</translation>
    </message>
    <message>
        <source>Move &amp;down</source>
        <translation>下へ移動(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Remove from the queue</source>
        <translation>キューから取り除く(&amp;R)</translation>
    </message>
    <message>
        <source>C&amp;lear finished</source>
        <translation>終了分をクリア(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Put back</source>
        <translation>元に戻す(&amp;P)</translation>
    </message>
</context>
<context>
    <name>RepairPage</name>
    <message>
        <source>What the file refers to</source>
        <translation>ファイルの参照先</translation>
    </message>
    <message>
        <source>Move its module…</source>
        <translation>モジュールを移動…</translation>
    </message>
    <message>
        <source>Reset the names</source>
        <translation>名前をリセット</translation>
    </message>
    <message>
        <source>Lost tensors</source>
        <translation>失われたテンソル</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
</context>
<context>
    <name>ReviewDialog</name>
    <message>
        <source>Review changes</source>
        <translation>変更の確認</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Originals</source>
        <translation>元のファイル</translation>
    </message>
    <message>
        <source>Move to the trash</source>
        <translation>ごみ箱に移動</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>完全に削除</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>RowText</name>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>警告 %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>Ready; replaces a file</source>
        <translation>準備完了 (ファイルを置き換えます)</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>準備完了</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>待機中</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>スキップ: %1</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>キャンセル済み</translation>
    </message>
    <message>
        <source>Cancelled; nothing was written</source>
        <translation>キャンセル済み (何も書き込んでいません)</translation>
    </message>
    <message>
        <source>Done: the same file was there</source>
        <translation>完了: 同じファイルが既にありました</translation>
    </message>
    <message>
        <source>Done, verified</source>
        <translation>完了、検証済み</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>キャンセル中…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>計測中</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>書き込み中</translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation>検証中</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>%1 to the trash</source>
        <translation>%1 をごみ箱へ</translation>
    </message>
    <message>
        <source>%1 freed</source>
        <translation>%1 を解放</translation>
    </message>
    <message numerus="yes">
        <source>Reading %n file(s)…</source>
        <translation>
            <numerusform>%n 個のファイルを読み込み中…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to convert, %1 to write</source>
        <translation>
            <numerusform>変換 %n 件、書き込み %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n done</source>
        <translation>
            <numerusform>%n 件完了</numerusform>
        </translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Salvage</source>
        <translation>救出</translation>
    </message>
    <message>
        <source>Write anyway</source>
        <translation>それでも書き出す</translation>
    </message>
    <message>
        <source>Fix CLIP</source>
        <translation>CLIP を修正</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試行</translation>
    </message>
    <message numerus="yes">
        <source>%n with a problem</source>
        <translation>
            <numerusform>問題あり %n 件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SideBar</name>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Space in use</source>
        <translation>使用中の容量</translation>
    </message>
    <message>
        <source>Not free until you empty it</source>
        <translation>空にするまで解放されません</translation>
    </message>
    <message>
        <source>Open the trash</source>
        <translation>ごみ箱を開く</translation>
    </message>
    <message>
        <source>&amp;Forget this folder</source>
        <translation>このフォルダーを一覧から外す(&amp;F)</translation>
    </message>
</context>
<context>
    <name>SplitPage</name>
    <message>
        <source>Channel files, in the order of training</source>
        <translation>チャネルファイル (学習時の順)</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>追加…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>取り除く</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上へ移動</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下へ移動</translation>
    </message>
    <message>
        <source>Channels per layer</source>
        <translation>レイヤーごとのチャネル数</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
</context>
<context>
    <name>StatisticsView</name>
    <message>
        <source>Histogram of the values</source>
        <translation>値のヒストグラム</translation>
    </message>
</context>
<context>
    <name>SummaryView</name>
    <message>
        <source>What this is</source>
        <translation>このファイル</translation>
    </message>
    <message>
        <source>What will be written</source>
        <translation>書き込まれるもの</translation>
    </message>
    <message>
        <source>What is dropped</source>
        <translation>除かれるもの</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>It states a size too large to be real.</source>
        <translation>ありえないほど大きなサイズが記録されています。</translation>
    </message>
    <message>
        <source>The file is damaged: download it again, or restore it from a backup.</source>
        <translation>ファイルが破損しています。ダウンロードし直すか、バックアップから復元してください。</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>キャンセルしました。何も書き込んでいません。</translation>
    </message>
    <message>
        <source>Real checkpoints stay far below that limit. If you trust this one, save only its weights from PyTorch.</source>
        <translation>実際のチェックポイントはこの上限を大きく下回ります。信頼できるファイルであれば、PyTorch で重みだけを保存してください。</translation>
    </message>
    <message>
        <source>The computer ran out of memory.</source>
        <translation>コンピューターのメモリが不足しました。</translation>
    </message>
    <message>
        <source>Close other programs, or raise the limit on memory (ulimit -v), and try again.</source>
        <translation>他のプログラムを閉じるかメモリの上限 (ulimit -v) を引き上げて、再試行してください。</translation>
    </message>
    <message>
        <source>Tare failed unexpectedly: %1.</source>
        <translation>Tare で予期しないエラーが発生しました: %1。</translation>
    </message>
    <message>
        <source>Your file is unchanged. Please report this.</source>
        <translation>ファイルは変更されていません。この問題を報告してください。</translation>
    </message>
    <message>
        <source>It refers to data past its own end.</source>
        <translation>ファイルの末尾を超えた位置のデータを参照しています。</translation>
    </message>
    <message>
        <source>It nests values more than %1 levels deep.</source>
        <translation>値の入れ子が %1 階層を超えています。</translation>
    </message>
    <message>
        <source>It lists more than %1 tensors.</source>
        <translation>テンソルの数が %1 個を超えています。</translation>
    </message>
    <message>
        <source>A tensor has more than %1 dimensions.</source>
        <translation>次元数が %1 を超えるテンソルがあります。</translation>
    </message>
    <message>
        <source>Its pickle is larger than %1.</source>
        <translation>pickle のサイズが %1 を超えています。</translation>
    </message>
    <message>
        <source>It was saved on more than %1 ranks.</source>
        <translation>%1 を超えるランクで保存されています。</translation>
    </message>
    <message>
        <source>It holds more than %1 files, or folders more than %2 deep.</source>
        <translation>ファイルが %1 個を超えるか、フォルダーが %2 階層を超えています。</translation>
    </message>
    <message>
        <source>Its containers refer to each other so often that listing them takes more than %1 steps.</source>
        <translation>コンテナー間の相互参照が多すぎて、列挙が %1 ステップを超えます。</translation>
    </message>
    <message>
        <source>The names in it come to more than %1.</source>
        <translation>ファイル内の名前の合計が %1 を超えています。</translation>
    </message>
    <message>
        <source>A tensor&apos;s shape and strides differ in length.</source>
        <translation>形状とストライドの長さが異なるテンソルがあります。</translation>
    </message>
    <message>
        <source>A tensor of shape %1 reaches past the %2 bytes that are stored for it.</source>
        <translation>形状 %1 のテンソルが、格納されている %2 バイトの範囲を超えています。</translation>
    </message>
    <message>
        <source>It has %1 values of %2, which do not fill blocks of %3.</source>
        <translation>%2 の値が %1 個あり、%3 個ずつのブロックを満たしません。</translation>
    </message>
    <message>
        <source>Listing what it holds would take more than %1 of memory.</source>
        <translation>内容の列挙に %1 を超えるメモリが必要になります。</translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation>オプション %1 はありません。</translation>
    </message>
    <message>
        <source>%1 is ambiguous: it could be %2.</source>
        <translation>%1 はあいまいです。候補: %2。</translation>
    </message>
    <message>
        <source>%1 takes no value.</source>
        <translation>%1 には値を指定できません。</translation>
    </message>
    <message>
        <source>%1 needs a value: %2.</source>
        <translation>%1 には値が必要です: %2。</translation>
    </message>
    <message>
        <source>Each %1 belongs to the %2 before it.</source>
        <translation>%1 はそれぞれ直前の %2 に属します。</translation>
    </message>
    <message>
        <source>%1 and %2 exclude each other.</source>
        <translation>%1 と %2 は同時に指定できません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a flag before it.</source>
        <translation>「%1」の前にはフラグが必要です。</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;; it takes %3.</source>
        <translation>%1 に「%2」は指定できません。指定できる値: %3。</translation>
    </message>
    <message>
        <source>Standard output could not be written.</source>
        <translation>標準出力に書き込めませんでした。</translation>
    </message>
    <message>
        <source>ok       %1: %2</source>
        <translation>正常     %1: %2</translation>
    </message>
    <message>
        <source>BAD      %1: %2</source>
        <translation>【異常】 %1: %2</translation>
    </message>
    <message>
        <source>skipped  %1: %2</source>
        <translation>スキップ %1: %2</translation>
    </message>
    <message>
        <source>Give at least one file or folder.</source>
        <translation>ファイルまたはフォルダーを 1 つ以上指定してください。</translation>
    </message>
    <message>
        <source>%1 ok, %2 bad, %3 skipped.</source>
        <translation>正常 %1 件、異常 %2 件、スキップ %3 件。</translation>
    </message>
    <message>
        <source>&quot;tare repair --salvage FILE&quot; writes the intact tensors to a new file.</source>
        <translation>&quot;tare repair --salvage FILE&quot; で、無傷のテンソルを新しいファイルに書き出せます。</translation>
    </message>
    <message>
        <source>Read checkpoints completely, and name those that are damaged or hold NaN or inf weights.</source>
        <translation>チェックポイントを最後まで読み込み、破損しているものや、重みに NaN や inf を含むものを報告します。</translation>
    </message>
    <message>
        <source>List only the bad files.</source>
        <translation>異常のあるファイルだけを表示します。</translation>
    </message>
    <message>
        <source>Name the output with -o.</source>
        <translation>-o で出力を指定してください。</translation>
    </message>
    <message>
        <source>-o takes one model; for more, use --out-dir.</source>
        <translation>-o に渡せるモデルは 1 つです。複数には --out-dir を使ってください。</translation>
    </message>
    <message>
        <source>The original would go to the trash</source>
        <translation>元のファイルはごみ箱に移動されます</translation>
    </message>
    <message>
        <source>The original would be deleted</source>
        <translation>元のファイルは削除されます</translation>
    </message>
    <message>
        <source>The original is in the trash</source>
        <translation>元のファイルはごみ箱にあります</translation>
    </message>
    <message>
        <source>The original was deleted</source>
        <translation>元のファイルを削除しました</translation>
    </message>
    <message numerus="yes">
        <source>This deletes %n original(s) for good, each once its replacement is verified.</source>
        <translation>
            <numerusform>置き換え先の検証後に、元のファイル %n 個を完全に削除します。</numerusform>
        </translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation>%1 をスキップしました: %2</translation>
    </message>
    <message>
        <source>%1 (%2) -&gt; %3 (%4), which was there already</source>
        <translation>%1 (%2) -&gt; %3 (%4)、既に存在していました</translation>
    </message>
    <message>
        <source>%1 (%2) -&gt; %3 (%4), verified</source>
        <translation>%1 (%2) -&gt; %3 (%4)、検証済み</translation>
    </message>
    <message>
        <source>%1 (%2) would become %3 (%4)</source>
        <translation>%1 (%2) は %3 (%4) になる予定です</translation>
    </message>
    <message>
        <source>Watching for new checkpoints. Ctrl-C ends it.</source>
        <translation>新しいチェックポイントを監視しています。Ctrl-C で終了します。</translation>
    </message>
    <message>
        <source>--watch takes folders that exist.</source>
        <translation>--watch には既存のフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>It would come to: %1.</source>
        <translation>見込み: %1。</translation>
    </message>
    <message>
        <source>In all: %1.</source>
        <translation>合計: %1。</translation>
    </message>
    <message>
        <source>Saved the preset %1.</source>
        <translation>プリセット %1 を保存しました。</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n file(s) that are no checkpoints.</source>
        <translation>
            <numerusform>チェックポイントではない %n 個のファイルをスキップしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to convert, %2 skipped, %3 failed.</source>
        <translation>変換予定 %1 件、スキップ %2 件、失敗 %3 件。</translation>
    </message>
    <message>
        <source>%1 converted, %2 skipped, %3 failed.</source>
        <translation>変換 %1 件、スキップ %2 件、失敗 %3 件。</translation>
    </message>
    <message>
        <source>The answer was no.</source>
        <translation>「いいえ」が選ばれました。</translation>
    </message>
    <message>
        <source>Write a checkpoint&apos;s weights as a clean, verified file or model folder.</source>
        <translation>チェックポイントの重みを、検証済みのファイルまたはモデルフォルダーに書き出します。</translation>
    </message>
    <message>
        <source>Do not ask before deleting originals.</source>
        <translation>元のファイルを削除する前に確認しません。</translation>
    </message>
    <message>
        <source>Print only warnings and errors.</source>
        <translation>警告とエラーだけを表示します。</translation>
    </message>
    <message>
        <source>Put the outputs here. An input folder is searched recursively and mirrored.</source>
        <translation>ここに出力します。入力フォルダーは再帰的に検索され、同じ階層構造で出力されます。</translation>
    </message>
    <message>
        <source>left out: %1</source>
        <translation>除外: %1</translation>
    </message>
    <message>
        <source>Wrote %1 (%2), verified</source>
        <translation>%1 (%2) を書き込みました、検証済み</translation>
    </message>
    <message>
        <source>Average the weights of several checkpoints of one model.</source>
        <translation>同じモデルの複数のチェックポイントの重みを平均化します。</translation>
    </message>
    <message>
        <source>A weighted merge: one number for each input, such as 0.7,0.3 or 2,1,1.</source>
        <translation>加重マージ。0.7,0.3 や 2,1,1 のように、入力ごとに数値を 1 つ指定します。</translation>
    </message>
    <message>
        <source>e.g. %1</source>
        <translation>例: %1</translation>
    </message>
    <message>
        <source>Patterns of names, one on each line. * stands for any text.</source>
        <translation>名前のパターンを 1 行に 1 つずつ入力します。* は任意の文字列を表します。</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>An EMA copy is a running average of the weights, kept during training. It usually gives better results; the plain weights are the ones to go on training from.</source>
        <translation>EMA コピーは、学習中に記録される重みの移動平均です。多くの場合、こちらのほうが良い結果になります。学習を続けるには通常の重みを使います。</translation>
    </message>
    <message>
        <source>EMA if it is trained</source>
        <translation>学習済みなら EMA</translation>
    </message>
    <message>
        <source>EMA only</source>
        <translation>EMA のみ</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>通常</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>両方</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>比率</translation>
    </message>
    <message>
        <source>Take the best</source>
        <translation>使用する上位件数</translation>
    </message>
    <message>
        <source>Take only the N best, by the metric that each has stored.</source>
        <translation>各ファイルに保存された指標をもとに、上位 N 件だけを使用します。</translation>
    </message>
    <message>
        <source>Take only so many, by the metric that each has stored.</source>
        <translation>各ファイルに保存された指標をもとに、上位からこの件数だけを使用します。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>The metric to go by: a name such as val_loss, or a path.</source>
        <translation>基準にする指標。val_loss などの名前、またはパスです。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Best is</source>
        <translation>最良とする値</translation>
    </message>
    <message>
        <source>Which end is the best. By default a loss is better low.</source>
        <translation>低いほうと高いほうのどちらを最良とするか。既定では、損失は低いほど良いとします。</translation>
    </message>
    <message>
        <source>Take the last</source>
        <translation>最後の数個を使う</translation>
    </message>
    <message>
        <source>Take only the last N of a numbered series.</source>
        <translation>連番の最後の N 個だけを使います。</translation>
    </message>
    <message>
        <source>Keep only</source>
        <translation>対象を限定</translation>
    </message>
    <message>
        <source>Keep only names that match this glob. Repeatable.</source>
        <translation>このパターンに一致する名前だけを残します。繰り返し指定できます。</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>Leave out names that match. Repeatable.</source>
        <translation>一致する名前を除外します。繰り返し指定できます。</translation>
    </message>
    <message>
        <source>Keep precision</source>
        <translation>精度を維持</translation>
    </message>
    <message>
        <source>Do not cast names that match. Repeatable.</source>
        <translation>一致する名前は型変換しません。繰り返し指定できます。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>REGEX=TEXT, one on each line. The patterns above see the new names.</source>
        <translation>REGEX=TEXT を 1 行に 1 つずつ入力します。上のパターンは変更後の名前に適用されます。</translation>
    </message>
    <message>
        <source>Values that do not fit</source>
        <translation>範囲外の値</translation>
    </message>
    <message>
        <source>Keep the tensor&apos;s precision</source>
        <translation>テンソルの精度を維持</translation>
    </message>
    <message>
        <source>Clamp them</source>
        <translation>クランプする</translation>
    </message>
    <message>
        <source>Tied tensors</source>
        <translation>共有テンソル</translation>
    </message>
    <message>
        <source>safetensors cannot give one tensor two names, so it gets a copy for each, or only the first.</source>
        <translation>safetensors では 1 つのテンソルに 2 つの名前を付けられないため、名前ごとにコピーを書き込むか、最初の名前だけで書き込みます。</translation>
    </message>
    <message>
        <source>Under every name</source>
        <translation>すべての名前で保存</translation>
    </message>
    <message>
        <source>Only once</source>
        <translation>1 回だけ保存</translation>
    </message>
    <message>
        <source>Restore recorded ties</source>
        <translation>記録された共有を復元</translation>
    </message>
    <message>
        <source>Write a tied tensor under every name, also where the file has it only once.</source>
        <translation>ファイルに 1 つしかない場合も、共有テンソルをすべての名前で書き出します。</translation>
    </message>
    <message>
        <source>Scale fp8 weights</source>
        <translation>fp8 の重みをスケーリング</translation>
    </message>
    <message>
        <source>Store a scale with each fp8 weight, as ComfyUI reads it. That loses less.</source>
        <translation>fp8 の重みごとに、ComfyUI が読める形でスケールを保存します。劣化が少なくなります。</translation>
    </message>
    <message>
        <source>Drop auxiliary norms</source>
        <translation>補助の正規化層を除外</translation>
    </message>
    <message>
        <source>Extract</source>
        <translation>抽出</translation>
    </message>
    <message>
        <source>The whole model</source>
        <translation>モデル全体</translation>
    </message>
    <message>
        <source>Denoiser</source>
        <translation>デノイザー</translation>
    </message>
    <message>
        <source>All text encoders</source>
        <translation>全テキストエンコーダー</translation>
    </message>
    <message>
        <source>Keep the part&apos;s prefix</source>
        <translation>プレフィックスを残す</translation>
    </message>
    <message>
        <source>Remove parts</source>
        <translation>コンポーネントを除去</translation>
    </message>
    <message>
        <source>Replace parts</source>
        <translation>コンポーネントを置き換え</translation>
    </message>
    <message>
        <source>Precision of parts</source>
        <translation>コンポーネントの精度</translation>
    </message>
    <message>
        <source>Another precision for one part; --precision takes this form too. Repeatable.</source>
        <translation>1 つのコンポーネントを別の精度にします。--precision でもこの書式を使えます。複数指定可。</translation>
    </message>
    <message>
        <source>With fp8: give each linear layer&apos;s weight a scale, as ComfyUI loads it.</source>
        <translation>fp8 の場合、各線形層の重みに ComfyUI が読める形でスケールを付けます。</translation>
    </message>
    <message>
        <source>Rename keys; \1 is the first group. The globs see the new names.</source>
        <translation>キーの名前を変更します。\1 は最初のグループです。glob は変更後の名前に適用されます。</translation>
    </message>
    <message>
        <source>Replaces %1</source>
        <translation>%1 を置き換えます</translation>
    </message>
    <message>
        <source>A tensor too large or too small for it: leave its precision; fail; saturate its values.</source>
        <translation>値が大きすぎるか小さすぎるテンソル: 精度を保つ、失敗する、値を飽和させる。</translation>
    </message>
    <message>
        <source>Leave out the auxiliary batch norms of SplitBN training.</source>
        <translation>SplitBN 学習の補助バッチ正規化層を除外します。</translation>
    </message>
    <message>
        <source>In safetensors, write a tied tensor under every name, or the first.</source>
        <translation>safetensors で、共有テンソルをすべての名前で書き込むか、最初の名前だけで書き込みます。</translation>
    </message>
    <message>
        <source>Write a tie that the metadata only records under every name; --tied all does too.</source>
        <translation>メタデータに記録されているだけの共有を、すべての名前で書き出します。--tied all も同じです。</translation>
    </message>
    <message>
        <source>Write one part of a diffusion model: unet, vae, text-encoder, clip-l, clip-g, clip-h or t5.</source>
        <translation>拡散モデルのコンポーネントを 1 つ書き出します: unet、vae、text-encoder、clip-l、clip-g、clip-h、t5 のいずれか。</translation>
    </message>
    <message>
        <source>Leave the extracted part its prefix.</source>
        <translation>抽出したコンポーネントのプレフィックスを残します。</translation>
    </message>
    <message>
        <source>Leave a part out. Repeatable.</source>
        <translation>コンポーネントを除去します。複数指定可。</translation>
    </message>
    <message>
        <source>Take a part from another file, if names and shapes fit. Repeatable.</source>
        <translation>名前と形状が合えば、コンポーネントを別のファイルから取り込みます。複数指定可。</translation>
    </message>
    <message>
        <source>Fix CLIP position ids</source>
        <translation>CLIP の位置 ID を修正</translation>
    </message>
    <message>
        <source>Restore CLIP&apos;s position_ids, which merging breaks.</source>
        <translation>マージで壊れる CLIP の position_ids を復元します。</translation>
    </message>
    <message>
        <source>Exact name</source>
        <translation>名前を指定</translation>
    </message>
    <message>
        <source>Largest shard</source>
        <translation>最大シャードサイズ</translation>
    </message>
    <message>
        <source>With a size such as 5GB, the output is Hugging Face shards and their index.</source>
        <translation>5GB などのサイズを指定すると、Hugging Face のシャードとそのインデックスを出力します。</translation>
    </message>
    <message>
        <source>One file</source>
        <translation>単一ファイル</translation>
    </message>
    <message>
        <source>Cast floating tensors. Noise schedules stay; fp8 takes two or more dimensions; q8_0 and its kin write GGUF.</source>
        <translation>浮動小数点テンソルを変換します。ノイズスケジュールは変えません。fp8 は 2 次元以上が対象です。q8_0 などは GGUF を書き出します。</translation>
    </message>
    <message>
        <source>fp16 halves the size of fp32. bf16 is as small, and keeps the range of fp32 but fewer digits. fp8 halves the size again, and costs quality. Those that start with q write GGUF.</source>
        <translation>fp16 は fp32 の半分のサイズです。bf16 も同じサイズで、fp32 の範囲を保ちますが桁数は減ります。fp8 はさらに半分になり、品質が下がります。q で始まるものは GGUF を書き出します。</translation>
    </message>
    <message>
        <source>safetensors holds only tensors, so it loads fast and cannot run code. Choose PyTorch for programs that call torch.load, and GGUF for llama.cpp and ComfyUI-GGUF.</source>
        <translation>safetensors はテンソルだけを保持するため、読み込みが速く、コードを実行できません。torch.load を使うプログラムには PyTorch を、llama.cpp と ComfyUI-GGUF には GGUF を選んでください。</translation>
    </message>
    <message>
        <source>Wrap in state_dict</source>
        <translation>state_dict でラップ</translation>
    </message>
    <message>
        <source>Put torch output under the key state_dict; auto does for Stable Diffusion in a .ckpt.</source>
        <translation>torch 出力を state_dict キーの下に置きます。auto では、.ckpt の Stable Diffusion の場合にそうします。</translation>
    </message>
    <message>
        <source>Older programs expect the weights of a PyTorch file under the key state_dict.</source>
        <translation>古いプログラムは、PyTorch ファイルの重みが state_dict キーの下にあることを前提としています。</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>常にする</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>しない</translation>
    </message>
    <message>
        <source>Set metadata</source>
        <translation>メタデータを設定</translation>
    </message>
    <message>
        <source>Set an entry of the safetensors metadata. Repeatable.</source>
        <translation>safetensors のメタデータのエントリを設定します。複数指定可。</translation>
    </message>
    <message>
        <source>KEY=VALUE, one on each line.</source>
        <translation>KEY=VALUE を 1 行に 1 つずつ入力します。</translation>
    </message>
    <message>
        <source>Drop metadata</source>
        <translation>メタデータを除外</translation>
    </message>
    <message>
        <source>Leave out the metadata entries whose keys match. Repeatable.</source>
        <translation>キーが一致するメタデータのエントリを除外します。複数指定可。</translation>
    </message>
    <message>
        <source>Keep private metadata</source>
        <translation>私的なメタデータを残す</translation>
    </message>
    <message>
        <source>Drop all that may be private</source>
        <translation>私的かもしれない情報をすべて除く</translation>
    </message>
    <message>
        <source>Also leave out the metadata that tells of the training data, such as its tags.</source>
        <translation>タグなど、学習データに関するメタデータも除きます。</translation>
    </message>
    <message>
        <source>The lowest</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>EMA weights if they are trained; EMA weights or fail; the plain ones; both; those that its own program loads.</source>
        <translation>学習済みなら EMA、EMA がなければ失敗、通常の重み、両方、本来のプログラムが読み込む重み。</translation>
    </message>
    <message>
        <source>Those that its program loads</source>
        <translation>プログラムが読み込む重み</translation>
    </message>
    <message>
        <source>The highest</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Every entry</source>
        <translation>すべてのエントリ</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>許容誤差</translation>
    </message>
    <message>
        <source>Forgive a tensor whose values all differ by at most this much, such as 1e-3.</source>
        <translation>すべての値の差がこの値 (1e-3 など) 以下のテンソルは、同じとみなします。</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>完全一致</translation>
    </message>
    <message>
        <source>Ignore prefixes</source>
        <translation>プレフィックスを無視</translation>
    </message>
    <message>
        <source>Weights of A</source>
        <translation>A の重み</translation>
    </message>
    <message>
        <source>As --ema, for A alone.</source>
        <translation>--ema と同じで、A だけに適用します。</translation>
    </message>
    <message>
        <source>Model of A</source>
        <translation>A のモデル</translation>
    </message>
    <message>
        <source>As --weights, for A alone.</source>
        <translation>--weights と同じで、A だけに適用します。</translation>
    </message>
    <message>
        <source>Where in the file the weights are.</source>
        <translation>ファイル内で重みがある場所です。</translation>
    </message>
    <message>
        <source>Weights of B</source>
        <translation>B の重み</translation>
    </message>
    <message>
        <source>As --ema, for B alone.</source>
        <translation>--ema と同じで、B だけに適用します。</translation>
    </message>
    <message>
        <source>Model of B</source>
        <translation>B のモデル</translation>
    </message>
    <message>
        <source>As --weights, for B alone.</source>
        <translation>--weights と同じで、B だけに適用します。</translation>
    </message>
    <message>
        <source>Slim in place</source>
        <translation>上書きして軽量化</translation>
    </message>
    <message>
        <source>Move to the trash</source>
        <translation>ごみ箱に移動</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>The precision for {--save-inf} (float16).</source>
        <translation>{--save-inf} で使う精度 (float16)。</translation>
    </message>
    <message>
        <source>Keep the last</source>
        <translation>直近の保持数</translation>
    </message>
    <message>
        <source>Keep the best</source>
        <translation>最良の保持数</translation>
    </message>
    <message>
        <source>All frameworks</source>
        <translation>すべてのフレームワーク</translation>
    </message>
    <message>
        <source>Include the runs of Lightning, timm, Hugging Face, DeepSpeed and others, and paired series.</source>
        <translation>Lightning、timm、Hugging Face、DeepSpeed などの学習ランと、対になった連番も含めます。</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>追加…</translation>
    </message>
    <message>
        <source>Save to</source>
        <translation>保存先</translation>
    </message>
    <message>
        <source>Beside the supernet</source>
        <translation>スーパーネットと同じ場所</translation>
    </message>
    <message>
        <source>Salvage a damaged file</source>
        <translation>破損ファイルから救出</translation>
    </message>
    <message>
        <source>Recover every intact tensor of a file that is cut short or has a bad block. Lost values are never filled in.</source>
        <translation>途中で切れたファイルや不良ブロックのあるファイルから、無傷のテンソルをすべて救出します。失われた値を補うことは一切ありません。</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>新しい名前</translation>
    </message>
    <message>
        <source>Drop entries</source>
        <translation>エントリを除外</translation>
    </message>
    <message>
        <source>Paths such as hyper_parameters/logger, one on each line.</source>
        <translation>hyper_parameters/logger などのパスを 1 行に 1 つずつ入力します。</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>保存先ファイル</translation>
    </message>
    <message>
        <source>Keep as it is</source>
        <translation>変更しない</translation>
    </message>
    <message>
        <source>Also taken from -o&apos;s extension. Here and elsewhere, the first is the default.</source>
        <translation>-o の拡張子からも決まります。ほかと同様、最初のものが既定です。</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>書き出し</translation>
    </message>
    <message>
        <source>One file, or a folder for from_pretrained. By default a model folder gives a folder.</source>
        <translation>1 つのファイル、または from_pretrained 用のフォルダー。既定ではモデルフォルダーはフォルダーになります。</translation>
    </message>
    <message>
        <source>A folder has the config and the tokenizer too, as from_pretrained needs them. By default a model folder gives a folder, and a file gives a file.</source>
        <translation>フォルダーには from_pretrained が必要とする設定とトークナイザーも入ります。既定ではモデルフォルダーはフォルダーに、ファイルはファイルになります。</translation>
    </message>
    <message>
        <source>Like the input</source>
        <translation>入力と同じ形</translation>
    </message>
    <message>
        <source>A model folder</source>
        <translation>モデルフォルダー</translation>
    </message>
    <message>
        <source>The output file, whose extension chooses the format, or DIR/ for a model folder.</source>
        <translation>出力ファイル (拡張子で形式が決まります)、またはモデルフォルダーなら DIR/。</translation>
    </message>
    <message>
        <source>If it exists</source>
        <translation>既にある場合</translation>
    </message>
    <message>
        <source>Report a problem</source>
        <translation>問題として報告</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>The original</source>
        <translation>元のファイル</translation>
    </message>
    <message>
        <source>Let the output take the input&apos;s place, once it is verified. delete asks first.</source>
        <translation>検証後、出力で入力を置き換えます。delete は先に確認します。</translation>
    </message>
    <message>
        <source>The output then takes the original&apos;s name, so that previews and other files beside it still belong to it. This choice is never remembered.</source>
        <translation>出力は元の名前を引き継ぐので、プレビューなどの付属ファイルはそのまま使えます。この選択は記憶されません。</translation>
    </message>
    <message>
        <source>Stays</source>
        <translation>残す</translation>
    </message>
    <message>
        <source>Goes to the trash</source>
        <translation>ごみ箱に移動</translation>
    </message>
    <message>
        <source>Is deleted</source>
        <translation>削除する</translation>
    </message>
    <message>
        <source>Hash in the name</source>
        <translation>名前にハッシュを付加</translation>
    </message>
    <message>
        <source>Put the start of the file&apos;s SHA-256 in its name, as torch.hub checks it.</source>
        <translation>torch.hub が照合できるよう、ファイルの SHA-256 の先頭部分を名前に付けます。</translation>
    </message>
    <message>
        <source>Remove prefix</source>
        <translation>接頭辞を除く</translation>
    </message>
    <message>
        <source>Remove a wrapper such as net. from the start of the names, before any renaming.</source>
        <translation>名前の変更より先に、net. などのラッパーを名前の先頭から除きます。</translation>
    </message>
    <message>
        <source>LoRA</source>
        <translation>LoRA</translation>
    </message>
    <message>
        <source>Bake in a LoRA: a file, or PEFT&apos;s folder. Repeatable.</source>
        <translation>LoRA を焼き込みます。ファイルまたは PEFT のフォルダーを指定します。繰り返し指定できます。</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>強度</translation>
    </message>
    <message>
        <source>The strength of the LoRA before it (1).</source>
        <translation>直前の LoRA の強度 (1)。</translation>
    </message>
    <message>
        <source>Rank of a LoRA</source>
        <translation>LoRA のランク</translation>
    </message>
    <message>
        <source>Shrink a LoRA to the best approximation of this rank.</source>
        <translation>LoRA をこのランクの最良近似に縮小します。</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>そのまま</translation>
    </message>
    <message>
        <source>The output file, or DIR/ for a model folder. By default it is named after the input, beside that.</source>
        <translation>出力ファイル、またはモデルフォルダーなら DIR/。既定では入力にちなんだ名前で、その隣に置かれます。</translation>
    </message>
    <message>
        <source>Config and tokenizer from</source>
        <translation>設定とトークナイザーの取得元</translation>
    </message>
    <message>
        <source>Take a model folder&apos;s config, tokenizer and other files from this folder.</source>
        <translation>モデルフォルダーの設定、トークナイザーなどをこのフォルダーから取ります。</translation>
    </message>
    <message>
        <source>The input&apos;s own</source>
        <translation>入力のもの</translation>
    </message>
    <message>
        <source>Only files that shrink</source>
        <translation>小さくなるファイルのみ</translation>
    </message>
    <message>
        <source>Widen no tensor, and skip an input that would not become smaller.</source>
        <translation>テンソルの精度を上げず、小さくならない入力はスキップします。</translation>
    </message>
    <message>
        <source>Only pickles</source>
        <translation>pickle のみ</translation>
    </message>
    <message>
        <source>Skip an input that holds no pickle, such as a safetensors file.</source>
        <translation>safetensors など、pickle を含まない入力をスキップします。</translation>
    </message>
    <message>
        <source>Write Hugging Face shards and their index: 2GB, 500MB. In a folder it is 5GB.</source>
        <translation>Hugging Face のシャードとインデックスを書き出します: 2GB、500MB。フォルダーでは 5GB です。</translation>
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
        <translation>出力が既にある入力はスキップします。</translation>
    </message>
    <message>
        <source>How many files to convert at once (2).</source>
        <translation>同時に変換するファイル数 (2)。</translation>
    </message>
    <message>
        <source>Go on to convert each new checkpoint in the folders, once it is complete.</source>
        <translation>フォルダー内の新しいチェックポイントを、書き込みが完了しだい順次変換し続けます。</translation>
    </message>
    <message>
        <source>Start from a preset, such as publish-fp16. Flags override it.</source>
        <translation>publish-fp16 などのプリセットをもとにします。フラグの指定が優先されます。</translation>
    </message>
    <message>
        <source>Turn off what a preset turns on.</source>
        <translation>プリセットがオンにする設定をオフにします。</translation>
    </message>
    <message>
        <source>Save these options as a preset, also with --dry-run or without an input.</source>
        <translation>これらのオプションをプリセットとして保存します。--dry-run の指定時や入力がない場合も保存します。</translation>
    </message>
    <message>
        <source>Would write %1 (%2)</source>
        <translation>%1 (%2) を書き込む予定です</translation>
    </message>
    <message>
        <source>--safetensors contradicts the extension of %1.</source>
        <translation>--safetensors が %1 の拡張子と矛盾しています。</translation>
    </message>
    <message>
        <source>Verified: %1 (%2)</source>
        <translation>検証済み: %1 (%2)</translation>
    </message>
    <message>
        <source>No checkpoint was given.</source>
        <translation>チェックポイントが指定されていません。</translation>
    </message>
    <message>
        <source>Name one with --checkpoint.</source>
        <translation>--checkpoint で指定してください。</translation>
    </message>
    <message>
        <source>-p fp32 changes nothing, so tensors such as &quot;%1&quot; stay %2 (%3). &quot;tare convert --precision fp32&quot; widens them.</source>
        <translation>-p fp32 は何も変更しないため、「%1」などのテンソルは %2 のままです (%3)。精度を上げるには &quot;tare convert --precision fp32&quot; を使ってください。</translation>
    </message>
    <message>
        <source>Stand in for timm&apos;s clean_checkpoint.py: bare weights, with a hash in the name.</source>
        <translation>timm の clean_checkpoint.py の代替です。重みだけを、名前にハッシュを付けて書き出します。</translation>
    </message>
    <message>
        <source>The training checkpoint.</source>
        <translation>学習時のチェックポイント。</translation>
    </message>
    <message>
        <source>The output&apos;s name or folder. By default it goes into the current folder.</source>
        <translation>出力の名前またはフォルダー。既定では現在のフォルダーに出力します。</translation>
    </message>
    <message>
        <source>Take the plain weights even if there are EMA weights.</source>
        <translation>EMA の重みがあっても通常の重みを使います。</translation>
    </message>
    <message>
        <source>Put no hash in the name.</source>
        <translation>名前にハッシュを付けません。</translation>
    </message>
    <message>
        <source>Write safetensors instead of a PyTorch file.</source>
        <translation>PyTorch ファイルの代わりに safetensors を書き出します。</translation>
    </message>
    <message>
        <source>Stand in for the Stable Diffusion converter script: precision and EMA.</source>
        <translation>Stable Diffusion の変換スクリプトの代替です。精度と EMA を扱います。</translation>
    </message>
    <message>
        <source>The checkpoint (model.ckpt). The output goes beside it.</source>
        <translation>チェックポイント (model.ckpt)。同じ場所に出力します。</translation>
    </message>
    <message>
        <source>fp32 and full change nothing.</source>
        <translation>fp32 と full は何も変更しません。</translation>
    </message>
    <message>
        <source>Keep all; only the EMA weights (two spellings); only the plain ones.</source>
        <translation>順に、すべて残す、EMA の重みのみ (表記は 2 通り)、通常の重みのみ。</translation>
    </message>
    <message>
        <source>the top level</source>
        <translation>最上位</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>%1, %2 parameters</source>
        <translation>%1、パラメーター数 %2</translation>
    </message>
    <message>
        <source>Plain weights</source>
        <translation>通常の重み</translation>
    </message>
    <message>
        <source>EMA weights</source>
        <translation>EMA の重み</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>%1, saved by %2</source>
        <translation>%1、%2 で保存</translation>
    </message>
    <message>
        <source>no weights found</source>
        <translation>重みが見つかりません</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>unused storage</source>
        <translation>未使用のストレージ</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>備考</translation>
    </message>
    <message>
        <source>refused by weights_only loading; DANGEROUS</source>
        <translation>weights_only での読み込みでは拒否、【危険】</translation>
    </message>
    <message>
        <source>refused by weights_only loading</source>
        <translation>weights_only での読み込みでは拒否</translation>
    </message>
    <message>
        <source>It holds a path or a token.</source>
        <translation>パスまたはトークンを含んでいます。</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>テンソル</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小値</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大値</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>標準偏差</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>ゼロ</translation>
    </message>
    <message>
        <source>NaN</source>
        <translation>NaN</translation>
    </message>
    <message>
        <source>Infinite</source>
        <translation>無限大</translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation>最大誤差</translation>
    </message>
    <message>
        <source>Relative error</source>
        <translation>相対誤差</translation>
    </message>
    <message>
        <source>Overflowing</source>
        <translation>オーバーフロー</translation>
    </message>
    <message>
        <source>Become zero</source>
        <translation>ゼロに丸め</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>統計</translation>
    </message>
    <message>
        <source>Hashes of %1</source>
        <translation>%1 のハッシュ</translation>
    </message>
    <message>
        <source>--precision needs --stats.</source>
        <translation>--precision には --stats が必要です。</translation>
    </message>
    <message>
        <source>Give exactly one file.</source>
        <translation>ファイルを 1 つだけ指定してください。</translation>
    </message>
    <message>
        <source>Code that the pickle names; Tare runs none of it</source>
        <translation>pickle が参照するコード (Tare は一切実行しません)</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>メタデータ</translation>
    </message>
    <message>
        <source>Other entries</source>
        <translation>その他の項目</translation>
    </message>
    <message>
        <source>Metadata that may be private</source>
        <translation>私的な情報を含むおそれのあるメタデータ</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>テンソル</translation>
    </message>
    <message>
        <source>Show what a checkpoint holds.</source>
        <translation>チェックポイントの内容を表示します。</translation>
    </message>
    <message>
        <source>Also read every tensor, check its CRC, and give the SHA-256 of its values.</source>
        <translation>すべてのテンソルも読み込み、CRC を検査して、値の SHA-256 を表示します。</translation>
    </message>
    <message>
        <source>Also give the file&apos;s SHA-256, and the AutoV1, V2 and V3 that model sites use.</source>
        <translation>ファイルの SHA-256 と、モデル共有サイトが使う AutoV1、V2、V3 も表示します。</translation>
    </message>
    <message>
        <source>Also read every tensor, and give its range, mean, deviation, zeros, NaN and inf.</source>
        <translation>すべてのテンソルも読み込み、範囲、平均、標準偏差、ゼロ、NaN、inf を表示します。</translation>
    </message>
    <message>
        <source>With --stats: the error that a cast to this precision would cause.</source>
        <translation>--stats と併用: この精度にキャストした場合の誤差を表示します。</translation>
    </message>
    <message>
        <source>Print the result as JSON.</source>
        <translation>結果を JSON で出力します。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Tare takes the packaging off a trained model, without running anything in it.</source>
        <translation>Tare は、中身を一切実行せずに、学習済みモデルから余分な包装を取り除きます。</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>使い方: %1</translation>
    </message>
    <message>
        <source>&quot;tare COMMAND --help&quot; has the options and examples; tare-gui is the window.</source>
        <translation>オプションと例は &quot;tare COMMAND --help&quot; で確認できます。GUI 版は tare-gui です。</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>例:</translation>
    </message>
    <message>
        <source>See &quot;%1 --help&quot;.</source>
        <translation>&quot;%1 --help&quot; を参照してください。</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>コマンド「%1」はありません。</translation>
    </message>
    <message>
        <source>Show what would be written, and write nothing.</source>
        <translation>書き込む予定の内容を表示するだけで、何も書き込みません。</translation>
    </message>
    <message>
        <source>Replace an output that exists. An input is never replaced.</source>
        <translation>既存の出力を置き換えます。入力を置き換えることは決してありません。</translation>
    </message>
    <message>
        <source>Write the output even where Tare expects it to be wrong. An input is never replaced.</source>
        <translation>Tare が誤りと判断した出力でも書き出します。入力が置き換えられることはありません。</translation>
    </message>
    <message>
        <source>Keep the entries whose keys match, though they hold a path or a token. Repeatable.</source>
        <translation>パスやトークンを含んでいても、キーが一致する項目を残します。複数指定できます。</translation>
    </message>
    <message>
        <source>Paths and tokens are always left out. This also drops what tells of the training data, such as its tags.</source>
        <translation>パスとトークンは常に除かれます。これは、タグなど学習データに関する情報も除きます。</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Where the arithmetic is done. The results are the same.</source>
        <translation>演算を行うデバイス。結果は同じです。</translation>
    </message>
    <message>
        <source>Where the weights are, such as model/state_dict; / is the top level.</source>
        <translation>重みがある場所 (model/state_dict など)。/ は最上位です。</translation>
    </message>
    <message>
        <source>Give exactly one folder.</source>
        <translation>フォルダーを 1 つだけ指定してください。</translation>
    </message>
    <message>
        <source>trash</source>
        <translation>ごみ箱へ</translation>
    </message>
    <message>
        <source>remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>slim</source>
        <translation>軽量化</translation>
    </message>
    <message>
        <source>keep</source>
        <translation>保持</translation>
    </message>
    <message>
        <source>included with --all</source>
        <translation>--all を指定すると対象</translation>
    </message>
    <message>
        <source>Some files stay because of a doubt. If you know better, --force lets them go.</source>
        <translation>疑いがあるため残るファイルがあります。問題ないとわかっていれば --force で対象にできます。</translation>
    </message>
    <message>
        <source>There is nothing to do.</source>
        <translation>処理するものはありません。</translation>
    </message>
    <message>
        <source>This frees %1, but only once the trash is emptied.</source>
        <translation>%1 が解放されますが、ごみ箱を空にするまでは解放されません。</translation>
    </message>
    <message>
        <source>This frees %1, and cannot be undone.</source>
        <translation>%1 が解放されます。この操作は元に戻せません。</translation>
    </message>
    <message>
        <source>warning: %1: %2</source>
        <translation>警告: %1: %2</translation>
    </message>
    <message>
        <source>error: %1 Nothing more is touched in %2.</source>
        <translation>エラー: %1 %2 には、これ以上手を加えません。</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>エラー: %1</translation>
    </message>
    <message>
        <source>Kept %1: %2</source>
        <translation>%1 を保持しました: %2</translation>
    </message>
    <message>
        <source>There is no answer, so nothing was changed.</source>
        <translation>応答がないため、何も変更していません。</translation>
    </message>
    <message>
        <source>To go on without a question, give --yes.</source>
        <translation>確認なしで続行するには --yes を指定してください。</translation>
    </message>
    <message>
        <source>Answer y or n.</source>
        <translation>y または n で答えてください。</translation>
    </message>
    <message>
        <source>Emptying the trash will free %1.</source>
        <translation>ごみ箱を空にすると %1 が解放されます。</translation>
    </message>
    <message>
        <source>Freed %1.</source>
        <translation>%1 を解放しました。</translation>
    </message>
    <message>
        <source>Remove or slim the older checkpoints of training runs. The latest and the best stay.</source>
        <translation>学習ランの古いチェックポイントを削除または軽量化します。最新と最良のものは残ります。</translation>
    </message>
    <message>
        <source>Keep the older ones, but without their optimizer and cast. This cannot be undone.</source>
        <translation>古いものも残しますが、オプティマイザーを除外してキャストします。この操作は元に戻せません。</translation>
    </message>
    <message>
        <source>Keep the last N of each series (1).</source>
        <translation>各系列の直近 N 個を保持します (1)。</translation>
    </message>
    <message>
        <source>Keep the N best of each series by their scores, as average --best takes them (1).</source>
        <translation>各系列でスコアが最良の N 個を、average --best と同じ基準で保持します (1)。</translation>
    </message>
    <message>
        <source>Also take the files that would stay because of a doubt. A damaged latest still stops it.</source>
        <translation>疑いのために残るファイルも対象にします。最新のものが破損していれば、やはり中止します。</translation>
    </message>
    <message>
        <source>Move files to the system&apos;s trash. That frees nothing until it is emptied.</source>
        <translation>ファイルをシステムのごみ箱に移動します。ごみ箱を空にするまで容量は解放されません。</translation>
    </message>
    <message>
        <source>Do not ask.</source>
        <translation>確認しません。</translation>
    </message>
    <message>
        <source>Verify the latest checkpoints and show the plan, but change nothing.</source>
        <translation>最新のチェックポイントを検証して計画を表示しますが、何も変更しません。</translation>
    </message>
    <message>
        <source>%1 is moved to two places.</source>
        <translation>%1 の移動先が 2 つ指定されています。</translation>
    </message>
    <message>
        <source>It loads with weights_only=False, and imports: %1</source>
        <translation>weights_only=False で読み込めます。インポートされるもの: %1</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>消失</translation>
    </message>
    <message>
        <source>-o names a file, not a folder.</source>
        <translation>-o にはフォルダーではなくファイルを指定します。</translation>
    </message>
    <message>
        <source>Mend a checkpoint that no longer loads because its classes moved, or salvage a damaged one.</source>
        <translation>クラスの移動で読み込めなくなったチェックポイントを修復するか、破損したチェックポイントからテンソルを救出します。</translation>
    </message>
    <message>
        <source>Recover the intact tensors of a file that is cut short or has a bad block.</source>
        <translation>途中で切れたファイルや不良ブロックのあるファイルから、無傷のテンソルを救出します。</translation>
    </message>
    <message>
        <source>The output. By default it is STEM-new.EXT, beside the input.</source>
        <translation>出力先。既定では、入力と同じ場所の STEM-new.EXT です。</translation>
    </message>
    <message>
        <source>Give a module or a class a new name. The most specific move wins.</source>
        <translation>モジュールまたはクラスに新しい名前を付けます。最も具体的な移動の指定が優先されます。</translation>
    </message>
    <message>
        <source>Remove an entry, and the data that only it uses. With neither option, a known repair is made.</source>
        <translation>エントリと、それだけが使うデータを除外します。どちらのオプションもなければ、既知の修復を行います。</translation>
    </message>
    <message>
        <source>%1 For %2, use &quot;tare convert&quot;.</source>
        <translation>%1 %2 を使うには「tare convert」を実行してください。</translation>
    </message>
    <message>
        <source>%1 To write it all the same, add --force.</source>
        <translation>%1 それでも書き出すには --force を付けてください。</translation>
    </message>
    <message>
        <source>error: %1 (working on %2)</source>
        <translation>エラー: %1 (%2 の処理中)</translation>
    </message>
    <message>
        <source>%1 -&gt; %2 (%3, %4 parameters), verified</source>
        <translation>%1 -&gt; %2 (%3、パラメーター数 %4)、検証済み</translation>
    </message>
    <message>
        <source>%1 would become %2 (%3, %4 parameters)</source>
        <translation>%1 は %2 (%3、パラメーター数 %4) になる予定です</translation>
    </message>
    <message>
        <source>Give the checkpoint, or the config and then the checkpoint, before --channel-cfgs.</source>
        <translation>--channel-cfgs の前に、チェックポイントを指定するか、設定ファイル、チェックポイントの順に指定してください。</translation>
    </message>
    <message>
        <source>Split a slimmable supernet of mmrazor 0.x into checkpoint_1.pth, checkpoint_2.pth and so on.</source>
        <translation>mmrazor 0.x の slimmable スーパーネットを checkpoint_1.pth、checkpoint_2.pth などに分割します。</translation>
    </message>
    <message>
        <source>The channel files, in the order of training. By default, those that the checkpoint or CONFIG names.</source>
        <translation>チャネルファイル (学習時の順)。既定では、チェックポイントまたは CONFIG に記載されたものです。</translation>
    </message>
    <message>
        <source>Where the subnets go. By default, the current folder.</source>
        <translation>サブネットの出力先。既定では現在のフォルダーです。</translation>
    </message>
    <message>
        <source>-o names a folder, but {--layout file} asks for a file.</source>
        <translation>-o はフォルダーですが、{--layout file} はファイルを求めています。</translation>
    </message>
    <message>
        <source>To put files into a folder, use {--out-dir}.</source>
        <translation>ファイルをフォルダーに置くには {--out-dir} を使ってください。</translation>
    </message>
    <message>
        <source>{--layout folder} contradicts the extension of %1.</source>
        <translation>{--layout folder} は %1 の拡張子と矛盾します。</translation>
    </message>
    <message>
        <source>GGUF is one file, and no folder.</source>
        <translation>GGUF は 1 つのファイルで、フォルダーではありません。</translation>
    </message>
    <message>
        <source>A model folder has fixed names and flat weights, so %1 cannot be used.</source>
        <translation>モデルフォルダーは名前が固定で重みも平坦なため、%1 は使えません。</translation>
    </message>
    <message>
        <source>{--files-from} takes a folder that exists, and %1 is none.</source>
        <translation>{--files-from} には既存のフォルダーが必要ですが、%1 は違います。</translation>
    </message>
    <message>
        <source>Its output would be %1, but that is another model, and is never replaced.</source>
        <translation>出力は %1 になりますが、それは別のモデルなので置き換えません。</translation>
    </message>
    <message>
        <source>It is the output of %1.</source>
        <translation>%1 の出力です。</translation>
    </message>
    <message>
        <source>Its output %1 is also that of %2.</source>
        <translation>出力 %1 が %2 の出力と重複しています。</translation>
    </message>
    <message>
        <source>Convert it on its own to another name, or put hashes in the names ({--hash-name}).</source>
        <translation>単独で別の名前に変換するか、名前にハッシュを付けてください ({--hash-name})。</translation>
    </message>
    <message>
        <source>It is a GGUF file, which is decoded only if it is given by name.</source>
        <translation>GGUF ファイルは、個別に指定した場合にのみデコードされます。</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>%1 行目: %2</translation>
    </message>
    <message>
        <source>A channel file gives each layer&apos;s name, and under it out_channels and raw_out_channels.</source>
        <translation>チャネルファイルには、各レイヤーの名前と、その下に out_channels と raw_out_channels を記述します。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no channel counts under it.</source>
        <translation>「%1」の下にチャネル数がありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lacks %2.</source>
        <translation>「%1」に %2 がありません。</translation>
    </message>
    <message>
        <source>It is a channel file of mmrazor 1.x: it lists units, not layers.</source>
        <translation>mmrazor 1.x のチャネルファイルです。レイヤーではなくユニットが列挙されています。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is there twice.</source>
        <translation>「%1」が重複しています。</translation>
    </message>
    <message>
        <source>%1 of &quot;%2&quot; is &quot;%3&quot;, not a number of channels.</source>
        <translation>「%2」の %1 が、チャネル数ではなく「%3」になっています。</translation>
    </message>
    <message>
        <source>A second document starts here.</source>
        <translation>ここから 2 つ目のドキュメントが始まっています。</translation>
    </message>
    <message>
        <source>It lists no layers.</source>
        <translation>レイヤーが 1 つも記載されていません。</translation>
    </message>
    <message>
        <source>This is not valid YAML (%1).</source>
        <translation>有効な YAML ではありません (%1)。</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>読み込めません: %1。</translation>
    </message>
    <message>
        <source>Check the permissions, or use another folder.</source>
        <translation>アクセス権を確認するか、別のフォルダーを使ってください。</translation>
    </message>
    <message>
        <source>It is a part of %1.</source>
        <translation>%1 の一部です。</translation>
    </message>
    <message>
        <source>It is a link to a folder.</source>
        <translation>フォルダーへのリンクです。</translation>
    </message>
    <message>
        <source>It is a link that leads to no file.</source>
        <translation>リンク先のファイルが存在しません。</translation>
    </message>
    <message>
        <source>It is not a regular file.</source>
        <translation>通常のファイルではありません。</translation>
    </message>
    <message>
        <source>It is the same file as %1.</source>
        <translation>%1 と同じファイルです。</translation>
    </message>
    <message>
        <source>Clean, same precision</source>
        <translation>クリーン化 (精度を維持)</translation>
    </message>
    <message>
        <source>Make safe</source>
        <translation>安全にする</translation>
    </message>
    <message>
        <source>Save space</source>
        <translation>容量を節約</translation>
    </message>
    <message>
        <source>Publish fp16</source>
        <translation>公開用 fp16</translation>
    </message>
    <message>
        <source>Publish bf16</source>
        <translation>公開用 bf16</translation>
    </message>
    <message>
        <source>For torch.hub, with hash</source>
        <translation>torch.hub 用 (ハッシュ付き)</translation>
    </message>
    <message>
        <source>For fine-tuning, no EMA</source>
        <translation>追加学習用 (EMA なし)</translation>
    </message>
    <message>
        <source>Diffusion fp16, VAE kept</source>
        <translation>拡散モデル fp16 (VAE 維持)</translation>
    </message>
    <message>
        <source>There is no preset and no file called &quot;%1&quot;.</source>
        <translation>「%1」という名前のプリセットもファイルもありません。</translation>
    </message>
    <message>
        <source>These presets exist: %1.</source>
        <translation>使用できるプリセット: %1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the name of a built-in preset, or cannot be that of a file.</source>
        <translation>「%1」は組み込みプリセットの名前か、ファイル名に使えない名前です。</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>別の名前を選んでください。</translation>
    </message>
    <message>
        <source>It exists and is not a preset, so it is not replaced.</source>
        <translation>既に存在し、プリセットではないため、置き換えません。</translation>
    </message>
    <message>
        <source>It changed after Tare had looked at it.</source>
        <translation>Tare が確認した後に変更されました。</translation>
    </message>
    <message>
        <source>Wait until the program that writes it has finished, then try again.</source>
        <translation>書き込み中のプログラムが終了するのを待ってから、再試行してください。</translation>
    </message>
    <message>
        <source>It holds no weights.</source>
        <translation>重みが含まれていません。</translation>
    </message>
    <message>
        <source>If it is not the latest checkpoint, move it out of the folder.</source>
        <translation>最新のチェックポイントでなければ、フォルダーの外に移動してください。</translation>
    </message>
    <message>
        <source>It cannot be removed: %1.</source>
        <translation>削除できません: %1。</translation>
    </message>
    <message>
        <source>Check the permissions of its folder.</source>
        <translation>フォルダーのアクセス権を確認してください。</translation>
    </message>
    <message>
        <source>Its path is not valid text, which the trash needs, so it stays.</source>
        <translation>パスがごみ箱に必要な有効なテキストではないため、ファイルは残ります。</translation>
    </message>
    <message>
        <source>Rename its folder, or delete it without the trash.</source>
        <translation>フォルダーの名前を変えるか、ごみ箱を使わずに削除してください。</translation>
    </message>
    <message>
        <source>It cannot be moved to the trash (%1), and stays.</source>
        <translation>ごみ箱に移動できないため (%1)、そのまま残ります。</translation>
    </message>
    <message>
        <source>Its disk may have no trash. To free the space, delete it without the trash.</source>
        <translation>このディスクにはごみ箱がない可能性があります。容量を解放するには、ごみ箱を使わずに削除してください。</translation>
    </message>
    <message>
        <source>The trash would have to take %1, but keeps only %2 more before it deletes for good.</source>
        <translation>ごみ箱に %1 を入れる必要がありますが、あと %2 を超えると完全に削除されます。</translation>
    </message>
    <message>
        <source>Empty the trash or allow it more space, or delete without the trash.</source>
        <translation>ごみ箱を空にするか容量を増やすか、ごみ箱を使わずに削除してください。</translation>
    </message>
    <message>
        <source>It is no longer in the trash.</source>
        <translation>もうごみ箱にありません。</translation>
    </message>
    <message>
        <source>Another file has its name now.</source>
        <translation>別のファイルがその名前を使っています。</translation>
    </message>
    <message>
        <source>Rename that file, and try again.</source>
        <translation>そのファイルの名前を変更して、再試行してください。</translation>
    </message>
    <message>
        <source>%1 written</source>
        <translation>%1 を書き込み</translation>
    </message>
    <message>
        <source>%1 freed</source>
        <translation>%1 を解放</translation>
    </message>
    <message>
        <source>%1 waiting in the trash</source>
        <translation>%1 がごみ箱に残っています</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>It has NaN weights, in %1.</source>
        <translation>%1 の重みに NaN があります。</translation>
    </message>
    <message>
        <source>Its training may have diverged: use an earlier checkpoint.</source>
        <translation>学習が発散した可能性があります。以前のチェックポイントを使ってください。</translation>
    </message>
    <message>
        <source>It has infinite weights, in %1.</source>
        <translation>%1 の重みに無限大の値があります。</translation>
    </message>
    <message>
        <source>A cast may have overflowed: convert it again from the original.</source>
        <translation>キャストでオーバーフローした可能性があります。元のファイルから変換し直してください。</translation>
    </message>
    <message>
        <source>Its name has the hash %1, but its SHA-256 starts with %2.</source>
        <translation>名前に含まれるハッシュは %1 ですが、SHA-256 は %2 で始まります。</translation>
    </message>
    <message>
        <source>It was changed or damaged after it was named: get it again.</source>
        <translation>名前が付けられた後に変更されたか、破損しています。入手し直してください。</translation>
    </message>
    <message>
        <source>Its tensors do not match %1 in its metadata.</source>
        <translation>テンソルがメタデータの %1 と一致しません。</translation>
    </message>
    <message>
        <source>They were changed or damaged since it was written: get it again.</source>
        <translation>書き出された後に変更されたか破損しています。入手し直してください。</translation>
    </message>
    <message>
        <source>The check was cancelled.</source>
        <translation>検査はキャンセルされました。</translation>
    </message>
    <message>
        <source>It is intact, and matches the hash in its name.</source>
        <translation>破損はなく、名前のハッシュと一致します。</translation>
    </message>
    <message>
        <source>It is intact, and matches its checksums.</source>
        <translation>破損はなく、チェックサムと一致します。</translation>
    </message>
    <message>
        <source>It is complete. It has no checksums, so a changed byte would not show.</source>
        <translation>欠落はありません。チェックサムがないため、バイトが変わっていても検出できません。</translation>
    </message>
    <message>
        <source>A salvage would recover %1 of its %2 tensors.</source>
        <translation>テンソル %2 個のうち %1 個を救出できます。</translation>
    </message>
    <message>
        <source>It is not valid JSON, so the best checkpoint is unknown.</source>
        <translation>有効な JSON ではないため、最良のチェックポイントがわかりません。</translation>
    </message>
    <message>
        <source>If it is still being written, wait.</source>
        <translation>まだ書き込み中であれば、完了を待ってください。</translation>
    </message>
    <message>
        <source>%1 leads to another folder; the %2 beside it is kept too.</source>
        <translation>%1 は別のフォルダーを指しています。同じ場所にある %2 も保持します。</translation>
    </message>
    <message>
        <source>It points at &quot;%1&quot;, which is not among the checkpoints beside it.</source>
        <translation>「%1」を指していますが、同じ場所のチェックポイントの中にありません。</translation>
    </message>
    <message>
        <source>Point it at the latest checkpoint, or delete it.</source>
        <translation>最新のチェックポイントを指すように直すか、削除してください。</translation>
    </message>
    <message>
        <source>The latest is said to be %1, but %2 is newer. Both are kept.</source>
        <translation>最新は %1 とされていますが、%2 のほうが新しいため、両方を保持します。</translation>
    </message>
    <message>
        <source>the checkpoint that its run would have saved next is not there</source>
        <translation>その学習ランが次に保存するはずのチェックポイントがありません</translation>
    </message>
    <message>
        <source>it was written after %1</source>
        <translation>%1 より後に書き込まれました</translation>
    </message>
    <message>
        <source>nothing tells whether its %1 is better low or high</source>
        <translation>%1 が低いほど良いのか高いほど良いのか不明です</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 は %2</translation>
    </message>
    <message>
        <source>the files have no score to rank them by</source>
        <translation>順位付けに使えるスコアがファイルにありません</translation>
    </message>
    <message>
        <source>its run may keep its best few, and the files do not say which</source>
        <translation>上位数個だけを残す学習ランかもしれず、どれが最良かファイルからはわかりません</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>フォルダーです。</translation>
    </message>
    <message>
        <source>It is too large for a text file of settings: the limit is %1.</source>
        <translation>設定のテキストファイルとしては大きすぎます。上限は %1 です。</translation>
    </message>
    <message>
        <source>It is a link, or has other names, so it is not rewritten.</source>
        <translation>リンクであるか、別の名前も持っているため、書き換えません。</translation>
    </message>
    <message>
        <source>older than the latest</source>
        <translation>最新より古い</translation>
    </message>
    <message>
        <source>the latest</source>
        <translation>最新</translation>
    </message>
    <message>
        <source>stands for the latest</source>
        <translation>最新を指している</translation>
    </message>
    <message>
        <source>newer than the latest</source>
        <translation>最新より新しい</translation>
    </message>
    <message>
        <source>one of the last</source>
        <translation>直近のうちの 1 つ</translation>
    </message>
    <message>
        <source>the one written last</source>
        <translation>最後に書き込まれたもの</translation>
    </message>
    <message>
        <source>the best</source>
        <translation>最良</translation>
    </message>
    <message>
        <source>may be the best</source>
        <translation>最良の可能性あり</translation>
    </message>
    <message>
        <source>a link</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>a link leads to it</source>
        <translation>リンクの参照先</translation>
    </message>
    <message>
        <source>not part of a numbered series</source>
        <translation>連番の系列に含まれない</translation>
    </message>
    <message>
        <source>a subnet of another width</source>
        <translation>別の幅のサブネット</translation>
    </message>
    <message>
        <source>this kind of run is not included</source>
        <translation>この種類の学習ランは対象外</translation>
    </message>
    <message>
        <source>its run is left whole</source>
        <translation>学習ラン全体をそのまま保持</translation>
    </message>
    <message>
        <source>cannot be slimmed</source>
        <translation>軽量化できない</translation>
    </message>
    <message>
        <source>the last that training can resume from</source>
        <translation>学習を再開できる最後のもの</translation>
    </message>
    <message>
        <source>an adapter names it as its base</source>
        <translation>アダプターがベースに指定しています</translation>
    </message>
    <message>
        <source>may belong to another run</source>
        <translation>別の学習ランのものかもしれません</translation>
    </message>
    <message>
        <source>Tare cannot tell what it is</source>
        <translation>Tare には何のファイルか判別できません</translation>
    </message>
    <message>
        <source>a link that cannot be followed may lead to it</source>
        <translation>たどれないリンクの参照先かもしれません</translation>
    </message>
    <message>
        <source>a result to choose among, which goes only if it is ticked in the window</source>
        <translation>選ぶための成果物で、ウィンドウでチェックしたときだけ削除されます</translation>
    </message>
    <message>
        <source>no later checkpoint is sound</source>
        <translation>これより後に正常なチェックポイントがありません</translation>
    </message>
    <message>
        <source>the last sound one before training diverged</source>
        <translation>学習が発散する前の最後の正常なもの</translation>
    </message>
    <message>
        <source>the best file, which may be its copy, is damaged</source>
        <translation>そのコピーの可能性がある最良のファイルが破損</translation>
    </message>
    <message>
        <source>changed since the plan was made</source>
        <translation>計画の作成後に変更された</translation>
    </message>
    <message>
        <source>what the trainer did not write stays: %1</source>
        <translation>トレーナーが書いていないものは残ります: %1</translation>
    </message>
    <message>
        <source>it has other names, and frees nothing while one is left</source>
        <translation>別の名前もあり、1 つでも残っていれば容量は解放されない</translation>
    </message>
    <message>
        <source>Correct the file, or save it again.</source>
        <translation>ファイルを修正するか、保存し直してください。</translation>
    </message>
    <message>
        <source>a list of texts in quotes</source>
        <translation>引用符で囲んだ文字列のリスト</translation>
    </message>
    <message>
        <source>a text in quotes</source>
        <translation>引用符で囲んだ文字列</translation>
    </message>
    <message>
        <source>It is not a JSON object of settings.</source>
        <translation>設定の JSON オブジェクトではありません。</translation>
    </message>
    <message>
        <source>It is not valid JSON, at line %1.</source>
        <translation>有効な JSON ではありません (%1 行目)。</translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot;. These exist: %2.</source>
        <translation>「%1」という設定はありません。使用できる設定: %2。</translation>
    </message>
    <message>
        <source>It has version %1, so a newer Tare wrote it.</source>
        <translation>バージョンが %1 のため、より新しい Tare で書き込まれたものです。</translation>
    </message>
    <message>
        <source>Update Tare.</source>
        <translation>Tare を更新してください。</translation>
    </message>
    <message>
        <source>Give the channel files yourself, in the order of training ({--channel-cfgs}).</source>
        <translation>チャネルファイルを学習時の順に手動で指定してください ({--channel-cfgs})。</translation>
    </message>
    <message>
        <source>line %1: %2 is computed, and Tare runs no code.</source>
        <translation>%1 行目: %2 は計算で決まる値ですが、Tare はコードを実行しません。</translation>
    </message>
    <message>
        <source>It names a single channel file, so one subnet was trained and there is nothing to split.</source>
        <translation>チャネルファイルが 1 つしか記載されていません。学習されたサブネットは 1 つだけなので、分割するものはありません。</translation>
    </message>
    <message>
        <source>Use the checkpoint as it is.</source>
        <translation>チェックポイントをそのまま使ってください。</translation>
    </message>
    <message>
        <source>Its _base_ files inherit from each other in a circle.</source>
        <translation>_base_ ファイルの継承が循環しています。</translation>
    </message>
    <message>
        <source>It was trained with these channel files, which are not to be found: %1.</source>
        <translation>学習に使われた次のチャネルファイルが見つかりません: %1。</translation>
    </message>
    <message>
        <source>It does not record its channel files.</source>
        <translation>チャネルファイルが記録されていません。</translation>
    </message>
    <message>
        <source>It has no list under algorithm.channel_cfg.</source>
        <translation>algorithm.channel_cfg の下にリストがありません。</translation>
    </message>
    <message>
        <source>No channel file was given.</source>
        <translation>チャネルファイルが指定されていません。</translation>
    </message>
    <message>
        <source>Check the path.</source>
        <translation>パスを確認してください。</translation>
    </message>
    <message>
        <source>The directory or an entry&apos;s header of its zip archive is unreadable.</source>
        <translation>zip アーカイブのディレクトリまたはエントリのヘッダーを読み取れません。</translation>
    </message>
    <message>
        <source>It is cut short: its zip archive ends before its directory.</source>
        <translation>途中で切れています。zip アーカイブがディレクトリの手前で終わっています。</translation>
    </message>
    <message>
        <source>If it is still being written, wait. Otherwise download or copy it again, or use an earlier checkpoint.</source>
        <translation>まだ書き込み中であれば、完了を待ってください。そうでなければ、ダウンロードやコピーをやり直すか、以前のチェックポイントを使ってください。</translation>
    </message>
    <message>
        <source>It is cut short by %1 bytes (%2); %3 of its %4 tensors are intact.</source>
        <translation>途中で切れており、%1 バイト (%2) 不足しています。テンソル %4 個のうち %3 個は無傷です。</translation>
    </message>
    <message>
        <source>It is cut short by at least %1 bytes (%2); %3 of its %4 tensors are intact.</source>
        <translation>途中で切れており、少なくとも %1 バイト (%2) 不足しています。テンソル %4 個のうち %3 個は無傷です。</translation>
    </message>
    <message>
        <source>If it is still being written, wait. Otherwise download or copy it again, or recover the intact tensors with {&quot;tare repair --salvage&quot;}.</source>
        <translation>まだ書き込み中であれば待ってください。そうでなければ、再度ダウンロードまたはコピーするか、{&quot;tare repair --salvage&quot;} で無傷のテンソルを取り出してください。</translation>
    </message>
    <message>
        <source>It is cut short inside its list of contents, so no tensor is intact.</source>
        <translation>内容一覧の途中で切れているため、無傷のテンソルはありません。</translation>
    </message>
    <message>
        <source>It holds several checkpoints, saved one after another into one file.</source>
        <translation>複数のチェックポイントが 1 つのファイルに続けて保存されています。</translation>
    </message>
    <message>
        <source>Save each to a file of its own. If this is a .distcp file, give its folder instead.</source>
        <translation>それぞれ別のファイルに保存してください。.distcp ファイルの場合は、代わりにそのフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>The stored parts of &quot;%1&quot; do not make up the whole tensor.</source>
        <translation>格納されている「%1」の断片だけでは、テンソル全体になりません。</translation>
    </message>
    <message>
        <source>The entry %1 fails its CRC check.</source>
        <translation>エントリ %1 の CRC が一致しません。</translation>
    </message>
    <message>
        <source>The data of &quot;%1&quot; (entry %2) fails its CRC check.</source>
        <translation>「%1」のデータ (エントリ %2) の CRC が一致しません。</translation>
    </message>
    <message>
        <source>The metadata of this distributed checkpoint is malformed.</source>
        <translation>この分散チェックポイントのメタデータが不正です。</translation>
    </message>
    <message>
        <source>Its metadata does not say where a part of &quot;%1&quot; is stored.</source>
        <translation>「%1」の断片の格納場所がメタデータに記載されていません。</translation>
    </message>
    <message>
        <source>This distributed checkpoint is compressed, or stored in another way than the default.</source>
        <translation>この分散チェックポイントは圧縮されているか、既定とは異なる方法で格納されています。</translation>
    </message>
    <message>
        <source>Save it again with the default FileSystemWriter.</source>
        <translation>既定の FileSystemWriter で保存し直してください。</translation>
    </message>
    <message>
        <source>It is cut short by at least %1 bytes (%2).</source>
        <translation>途中で切れており、少なくとも %1 バイト (%2) 不足しています。</translation>
    </message>
    <message>
        <source>A string of bytes in its pickle is malformed.</source>
        <translation>pickle 内のバイト列が不正です。</translation>
    </message>
    <message>
        <source>A compressed entry cannot be unpacked.</source>
        <translation>圧縮されたエントリを展開できません。</translation>
    </message>
    <message>
        <source>It is a folder, but not that of one model.</source>
        <translation>フォルダーですが、1 つのモデルのものではありません。</translation>
    </message>
    <message>
        <source>Give one of the files or folders in it.</source>
        <translation>中のファイルかフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>It holds several sharded models: %1.</source>
        <translation>シャード化されたモデルが複数含まれています: %1。</translation>
    </message>
    <message>
        <source>Give one of these index files.</source>
        <translation>これらのインデックスファイルのいずれかを指定してください。</translation>
    </message>
    <message>
        <source>%1 is taken, since ZeRO&apos;s master weights beside it have other names.</source>
        <translation>隣にある ZeRO のマスター重みは名前が異なるため、%1 を使います。</translation>
    </message>
    <message>
        <source>ZeRO&apos;s master weights are taken. For the copy that the Trainer gathered, give %1.</source>
        <translation>ZeRO のマスター重みを使います。Trainer が集約したコピーを使うには %1 を指定してください。</translation>
    </message>
    <message>
        <source>%1 is taken, as transformers does. For the shards beside it, give %2.</source>
        <translation>transformers と同じく %1 を使います。隣のシャードを使うには %2 を指定してください。</translation>
    </message>
    <message>
        <source>Not in the index, and so not part of the model: %1</source>
        <translation>インデックスにないため、モデルの一部ではありません: %1</translation>
    </message>
    <message>
        <source>Its storages do not match the pickle that describes them.</source>
        <translation>ストレージが、それを記述する pickle と一致しません。</translation>
    </message>
    <message>
        <source>%1 of other data follow the checkpoint, and are ignored.</source>
        <translation>チェックポイントの後に別のデータが %1 続いていますが、無視します。</translation>
    </message>
    <message>
        <source>It is a pickle whose data is kept outside it.</source>
        <translation>データが外部に保存されている pickle です。</translation>
    </message>
    <message>
        <source>If it was unpacked from a checkpoint, give that checkpoint, or zip its folder again.</source>
        <translation>チェックポイントから展開したものであれば、元のチェックポイントを指定するか、フォルダーを zip に圧縮し直してください。</translation>
    </message>
    <message>
        <source>Its pickle is malformed at byte %1.</source>
        <translation>pickle が不正です (バイト位置 %1)。</translation>
    </message>
    <message>
        <source>Its pickle keeps its data in buffers outside the file.</source>
        <translation>pickle のデータがファイル外のバッファーに保存されています。</translation>
    </message>
    <message>
        <source>Save it again with torch.save.</source>
        <translation>torch.save で保存し直してください。</translation>
    </message>
    <message>
        <source>It holds a value that cannot be written to a PyTorch file.</source>
        <translation>PyTorch ファイルに書き込めない値が含まれています。</translation>
    </message>
    <message>
        <source>Convert it to safetensors, which takes only the tensors.</source>
        <translation>テンソルだけを格納する safetensors に変換してください。</translation>
    </message>
    <message>
        <source>With &quot;%1&quot;, its tensors expand to %2, from a file of %3.</source>
        <translation>「%1」を含めると、%3 のファイルからテンソルが %2 に膨らみます。</translation>
    </message>
    <message>
        <source>It is an index of other files, where tensors were expected.</source>
        <translation>テンソルが必要なところに、他のファイルのインデックスがあります。</translation>
    </message>
    <message>
        <source>Its index points outside its folder, at &quot;%1&quot;.</source>
        <translation>インデックスがフォルダーの外の「%1」を指しています。</translation>
    </message>
    <message>
        <source>Tare follows no such name. Get the model from a source that you trust.</source>
        <translation>Tare はこのような名前をたどりません。信頼できる配布元からモデルを入手してください。</translation>
    </message>
    <message>
        <source>Its shard &quot;%1&quot; is missing.</source>
        <translation>シャード「%1」がありません。</translation>
    </message>
    <message>
        <source>Download or copy that file into the same folder.</source>
        <translation>そのファイルを同じフォルダーにダウンロードまたはコピーしてください。</translation>
    </message>
    <message>
        <source>Save it again from PyTorch with a standard dtype, or try a newer Tare.</source>
        <translation>PyTorch で標準の dtype にして保存し直すか、新しい Tare を試してください。</translation>
    </message>
    <message>
        <source>A tensor has the unknown dtype &quot;%1&quot;.</source>
        <translation>不明な dtype「%1」のテンソルがあります。</translation>
    </message>
    <message>
        <source>It uses the unknown storage type &quot;%1&quot;.</source>
        <translation>不明なストレージ型「%1」が使われています。</translation>
    </message>
    <message>
        <source>The description of a tensor is malformed.</source>
        <translation>テンソルの記述が不正です。</translation>
    </message>
    <message>
        <source>It is big-endian, so its weights cannot be cast in place.</source>
        <translation>ビッグエンディアンのため、重みをキャストして上書きすることはできません。</translation>
    </message>
    <message>
        <source>Convert it to a new file instead.</source>
        <translation>代わりに新しいファイルに変換してください。</translation>
    </message>
    <message>
        <source>Its safetensors header gives &quot;%1&quot; no list of whole numbers as %2.</source>
        <translation>safetensors ヘッダーで、「%1」の %2 が整数のリストになっていません。</translation>
    </message>
    <message>
        <source>Its safetensors header gives &quot;%1&quot; the dtype &quot;%2&quot;, which PyTorch lacks.</source>
        <translation>safetensors ヘッダーで、「%1」の dtype が PyTorch にない「%2」になっています。</translation>
    </message>
    <message>
        <source>Its safetensors header is not valid JSON.</source>
        <translation>safetensors ヘッダーが有効な JSON ではありません。</translation>
    </message>
    <message>
        <source>It is a big-endian GGUF file, which Tare does not read.</source>
        <translation>ビッグエンディアンの GGUF ファイルは読み込めません。</translation>
    </message>
    <message>
        <source>It has version %1 of GGUF, and Tare reads 2 and 3.</source>
        <translation>GGUF のバージョンが %1 です。Tare が読めるのは 2 と 3 です。</translation>
    </message>
    <message>
        <source>Use the program that wrote it, or try a newer Tare.</source>
        <translation>このファイルを書き込んだプログラムを使うか、新しい Tare を試してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has ggml&apos;s type %2, which Tare does not know.</source>
        <translation>&quot;%1&quot; の ggml 型 %2 は未対応です。</translation>
    </message>
    <message>
        <source>Its GGUF header lists &quot;%1&quot; twice.</source>
        <translation>GGUF ヘッダーに &quot;%1&quot; が 2 回あります。</translation>
    </message>
    <message>
        <source>By its GGUF header, &quot;%1&quot; overlaps another tensor.</source>
        <translation>GGUF ヘッダーによると、&quot;%1&quot; が別のテンソルと重なっています。</translation>
    </message>
    <message>
        <source>It is not a GGUF file.</source>
        <translation>GGUF ファイルではありません。</translation>
    </message>
    <message>
        <source>Its metadata has more than %1 keys.</source>
        <translation>メタデータのキーが %1 個を超えています。</translation>
    </message>
    <message>
        <source>It is one of the %1 files of a split model, but is not named so.</source>
        <translation>%1 個に分割されたモデルの一部ですが、名前が一致しません。</translation>
    </message>
    <message>
        <source>Give the files their own names again, such as model-00001-of-00003.gguf.</source>
        <translation>model-00001-of-00003.gguf のような元の名前に戻してください。</translation>
    </message>
    <message>
        <source>%1 does not belong to the other files of this split model.</source>
        <translation>%1 はこの分割モデルのファイルではありません。</translation>
    </message>
    <message>
        <source>Its %1 is not a power of two up to %2.</source>
        <translation>%1 が %2 以下の 2 の累乗ではありません。</translation>
    </message>
    <message>
        <source>The original shape of &quot;%1&quot; does not fit its size.</source>
        <translation>「%1」の元の形状がそのサイズと合いません。</translation>
    </message>
    <message>
        <source>The 4-bit tensor &quot;%1&quot; does not fill whole bytes.</source>
        <translation>4 ビットテンソル「%1」のサイズがバイト単位で割り切れません。</translation>
    </message>
    <message>
        <source>Its safetensors header gives &quot;%1&quot; offsets that do not match the %2 bytes of its shape.</source>
        <translation>safetensors ヘッダーで、「%1」のオフセットが形状から求まる %2 バイトと一致しません。</translation>
    </message>
    <message>
        <source>The metadata in its safetensors header is not a map of strings.</source>
        <translation>safetensors ヘッダーのメタデータが文字列のマップではありません。</translation>
    </message>
    <message>
        <source>Its safetensors header lists &quot;%1&quot; twice.</source>
        <translation>safetensors ヘッダーで「%1」が重複しています。</translation>
    </message>
    <message>
        <source>By its safetensors header, &quot;%1&quot; overlaps another tensor.</source>
        <translation>safetensors ヘッダーで、「%1」が別のテンソルと重なっています。</translation>
    </message>
    <message>
        <source>Its safetensors header leaves a gap before &quot;%1&quot;.</source>
        <translation>safetensors ヘッダーで、「%1」の前に隙間があります。</translation>
    </message>
    <message>
        <source>It has %1 bytes more than its safetensors header accounts for.</source>
        <translation>safetensors ヘッダーの記載より %1 バイト多くなっています。</translation>
    </message>
    <message>
        <source>Its safetensors header claims %1 bytes, more than the format&apos;s limit of %2.</source>
        <translation>safetensors ヘッダーのサイズが %1 バイトとされており、形式の上限 %2 を超えています。</translation>
    </message>
    <message>
        <source>Its names would make a safetensors header larger than the format&apos;s limit of %1.</source>
        <translation>これらの名前では、safetensors ヘッダーが形式の上限 %1 を超えてしまいます。</translation>
    </message>
    <message>
        <source>Convert to the torch format instead.</source>
        <translation>代わりに torch 形式に変換してください。</translation>
    </message>
    <message>
        <source>Convert with {--format torch}, which keeps it as it is, or leave it out with {--exclude}.</source>
        <translation>そのまま保持できる {--format torch} で変換するか、{--exclude} で除外してください。</translation>
    </message>
    <message>
        <source>Convert with {--format torch}, or rename it with {--rename}.</source>
        <translation>{--format torch} で変換するか、{--rename} で名前を変更してください。</translation>
    </message>
    <message>
        <source>%1 of its data has no checksum, so a changed byte there would go unnoticed.</source>
        <translation>データのうち %1 にはチェックサムがないため、その部分のバイトが変わっても検出できません。</translation>
    </message>
    <message>
        <source>Its index is larger than %1.</source>
        <translation>インデックスのサイズが %1 を超えています。</translation>
    </message>
    <message>
        <source>Its index is not valid JSON, at byte %1.</source>
        <translation>インデックスが有効な JSON ではありません (バイト位置 %1)。</translation>
    </message>
    <message>
        <source>It is a JSON file without a &quot;weight_map&quot;.</source>
        <translation>&quot;weight_map&quot; のない JSON ファイルです。</translation>
    </message>
    <message>
        <source>Give the model&apos;s folder, or the file whose name ends in .index.json.</source>
        <translation>モデルのフォルダーか、名前が .index.json で終わるファイルを指定してください。</translation>
    </message>
    <message>
        <source>Its index names no file for &quot;%1&quot;.</source>
        <translation>インデックスに「%1」のファイルが記載されていません。</translation>
    </message>
    <message>
        <source>Its index puts &quot;%1&quot; in &quot;%2&quot;, which does not hold it.</source>
        <translation>インデックスでは「%1」は「%2」にあるとされていますが、そこには含まれていません。</translation>
    </message>
    <message>
        <source>Its index lists &quot;%1&quot; twice.</source>
        <translation>インデックスで「%1」が重複しています。</translation>
    </message>
    <message>
        <source>It is a file in %1 format, which Tare does not read.</source>
        <translation>%1 形式のファイルで、Tare では読み込めません。</translation>
    </message>
    <message>
        <source>Use the model&apos;s PyTorch or safetensors file, or export one with the program that made this.</source>
        <translation>モデルの PyTorch または safetensors ファイルを使うか、このファイルを作成したプログラムでいずれかの形式にエクスポートしてください。</translation>
    </message>
    <message>
        <source>Give a PyTorch or safetensors file. If this should be one, download it again.</source>
        <translation>PyTorch または safetensors ファイルを指定してください。そのはずのファイルであれば、ダウンロードし直してください。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>中身が空です。</translation>
    </message>
    <message>
        <source>The download or the save failed: get the file again.</source>
        <translation>ダウンロードまたは保存に失敗しています。ファイルを入手し直してください。</translation>
    </message>
    <message>
        <source>It is a Git LFS pointer, not the checkpoint itself.</source>
        <translation>チェックポイント本体ではなく、Git LFS のポインターです。</translation>
    </message>
    <message>
        <source>Run &quot;git lfs pull&quot; in its repository, or use the site&apos;s download link.</source>
        <translation>リポジトリで &quot;git lfs pull&quot; を実行するか、サイトのダウンロードリンクを使ってください。</translation>
    </message>
    <message>
        <source>It is a saved web page (HTML), not a checkpoint.</source>
        <translation>チェックポイントではなく、保存された Web ページ (HTML) です。</translation>
    </message>
    <message>
        <source>Download it again from the file&apos;s direct link, and sign in first if the site asks.</source>
        <translation>ファイルの直接リンクからダウンロードし直してください。サイトで求められる場合は、先にログインしてください。</translation>
    </message>
    <message>
        <source>It is a compressed archive, not a checkpoint.</source>
        <translation>チェックポイントではなく、圧縮アーカイブです。</translation>
    </message>
    <message>
        <source>Unpack it, and give the checkpoint inside.</source>
        <translation>展開して、中のチェックポイントを指定してください。</translation>
    </message>
    <message>
        <source>It holds macOS attributes of another file.</source>
        <translation>別のファイルの macOS 属性を格納したファイルです。</translation>
    </message>
    <message>
        <source>Give the file whose name lacks the leading &quot;._&quot;.</source>
        <translation>名前の先頭に &quot;._&quot; が付いていないファイルを指定してください。</translation>
    </message>
    <message>
        <source>It is a text file, not a checkpoint.</source>
        <translation>チェックポイントではなく、テキストファイルです。</translation>
    </message>
    <message>
        <source>It is not a PyTorch or safetensors checkpoint.</source>
        <translation>PyTorch または safetensors のチェックポイントではありません。</translation>
    </message>
    <message>
        <source>The indices of a sparse tensor do not fit its shape.</source>
        <translation>スパーステンソルのインデックスが形状に収まっていません。</translation>
    </message>
    <message>
        <source>A sparse tensor of type %1 has several values at one index.</source>
        <translation>%1 型のスパーステンソルで、1 つのインデックスに複数の値があります。</translation>
    </message>
    <message>
        <source>Call coalesce() on it in PyTorch, or convert to the torch format.</source>
        <translation>PyTorch でそのテンソルの coalesce() を呼び出すか、torch 形式に変換してください。</translation>
    </message>
    <message>
        <source>Its tar archive is malformed.</source>
        <translation>tar アーカイブが不正です。</translation>
    </message>
    <message>
        <source>It is a tar archive of other files, not a checkpoint.</source>
        <translation>チェックポイントではなく、他のファイルをまとめた tar アーカイブです。</translation>
    </message>
    <message>
        <source>It is a zip archive of other files (%1), not a PyTorch checkpoint.</source>
        <translation>PyTorch のチェックポイントではなく、他のファイル (%1) をまとめた zip アーカイブです。</translation>
    </message>
    <message>
        <source>If there is a checkpoint inside, unpack it and give that file.</source>
        <translation>中にチェックポイントがあれば、展開してそのファイルを指定してください。</translation>
    </message>
    <message>
        <source>Its zip archive has two entries named %1.</source>
        <translation>zip アーカイブに %1 という名前のエントリが 2 つあります。</translation>
    </message>
    <message>
        <source>It was saved without CRCs, so damage to its tensors cannot be detected.</source>
        <translation>CRC なしで保存されているため、テンソルの破損を検出できません。</translation>
    </message>
    <message>
        <source>Its zip archive lacks the entry %1.</source>
        <translation>zip アーカイブにエントリ %1 がありません。</translation>
    </message>
    <message>
        <source>It states the unknown byte order &quot;%1&quot;.</source>
        <translation>不明なバイトオーダー「%1」が記録されています。</translation>
    </message>
    <message>
        <source>The entry %1 has %2 bytes where %3 are due.</source>
        <translation>エントリ %1 は %3 バイトのはずですが、%2 バイトです。</translation>
    </message>
    <message>
        <source>Its list of contents, data.pkl, is missing or damaged, so no tensor can be named.</source>
        <translation>内容一覧の data.pkl がないか破損しているため、どのテンソルも名前を特定できません。</translation>
    </message>
    <message>
        <source>Its zip entries are encrypted, or compressed by an unusual method.</source>
        <translation>zip のエントリが暗号化されているか、一般的でない方式で圧縮されています。</translation>
    </message>
    <message>
        <source>Unpack it and zip it again with default settings.</source>
        <translation>展開してから、既定の設定で zip に圧縮し直してください。</translation>
    </message>
    <message>
        <source>The entries of its zip archive overlap.</source>
        <translation>zip アーカイブのエントリが重なっています。</translation>
    </message>
    <message>
        <source>It is a checkpoint, so it is not replaced.</source>
        <translation>チェックポイントのため、置き換えません。</translation>
    </message>
    <message>
        <source>A key cannot be empty, or hold =.</source>
        <translation>キーを空にしたり、= を含めたりすることはできません。</translation>
    </message>
    <message>
        <source>Average into %1</source>
        <translation>平均化して %1 に保存</translation>
    </message>
    <message>
        <source>They are the same</source>
        <translation>同じです</translation>
    </message>
    <message>
        <source>They differ</source>
        <translation>差分があります</translation>
    </message>
    <message>
        <source>Compare %1 and %2</source>
        <translation>%1 と %2 を比較</translation>
    </message>
    <message>
        <source>Clean up %1</source>
        <translation>%1 を整理</translation>
    </message>
    <message>
        <source>Repair %1</source>
        <translation>%1 を修復</translation>
    </message>
    <message>
        <source>Now drop the supernet&apos;s checkpoint.</source>
        <translation>次に、スーパーネットのチェックポイントをドロップしてください。</translation>
    </message>
    <message>
        <source>Split %1</source>
        <translation>%1 を分割</translation>
    </message>
    <message>
        <source>The GPU failed, so the CPU did the rest, with the same result: %1</source>
        <translation>GPU でエラーが発生したため、残りは CPU で処理しました (結果は同じです): %1</translation>
    </message>
    <message>
        <source>This build of Tare has no CUDA support.</source>
        <translation>この Tare のビルドは CUDA に対応していません。</translation>
    </message>
    <message>
        <source>Use the CPU.</source>
        <translation>CPU を使ってください。</translation>
    </message>
    <message>
        <source>No GPU can be used: %1.</source>
        <translation>使用できる GPU がありません: %1。</translation>
    </message>
    <message>
        <source>Check the NVIDIA driver, or use the CPU.</source>
        <translation>NVIDIA ドライバーを確認するか、CPU を使ってください。</translation>
    </message>
    <message numerus="yes">
        <source>Cast to %1: %n tensor(s)</source>
        <translation>
            <numerusform>%1 にキャスト: テンソル %n 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scaled to %1: %n tensor(s)</source>
        <translation>
            <numerusform>%1 にスケーリング: テンソル %n 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scales applied, to %1: %n tensor(s)</source>
        <translation>
            <numerusform>スケールを適用して %1 に変換: テンソル %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>Relative error: %1 in all, and %2 at most, in %3</source>
        <translation>相対誤差: 全体で %1、最大は %3 の %2</translation>
    </message>
    <message>
        <source>Relative error: %1 on average, and %2 at most, in %3</source>
        <translation>相対誤差: 平均 %1、最大 %2 (%3)</translation>
    </message>
    <message numerus="yes">
        <source>Rounded to zero: %n tiny value(s)</source>
        <translation>
            <numerusform>ゼロに丸め: 微小な値 %n 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed by the LoRA: %n tensor(s)</source>
        <translation>
            <numerusform>LoRA による変更: %n 個のテンソル</numerusform>
        </translation>
    </message>
    <message>
        <source>The rank keeps %1 of the change in all, and %2 at least, in %3</source>
        <translation>このランクで変化全体の %1 が残ります。最小は %3 の %2 です</translation>
    </message>
    <message numerus="yes">
        <source>It holds %n NaN value(s), so its training may have diverged: %1.</source>
        <translation>
            <numerusform>NaN が %n 個含まれているため、学習が発散した可能性があります: %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It holds %n infinite value(s): %1.</source>
        <translation>
            <numerusform>無限大の値が %n 個含まれています: %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) did not fit and were clamped: %1.</source>
        <translation>
            <numerusform>範囲外の値 %n 個をクランプしました: %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>torch.hub would take &quot;%1&quot; in the name %2 for the hash. Rename the part before the hash.</source>
        <translation>torch.hub は、名前 %2 の中の「%1」をハッシュと誤認します。ハッシュより前の部分の名前を変更してください。</translation>
    </message>
    <message numerus="yes">
        <source>Taken: %1, %n tensor(s)</source>
        <translation>
            <numerusform>使用: %1、テンソル %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>Restored: %1</source>
        <translation>復元: %1</translation>
    </message>
    <message numerus="yes">
        <source>New: %n tensor(s), such as %1</source>
        <translation>
            <numerusform>新規: テンソル %n 個 (%1 など)</numerusform>
        </translation>
    </message>
    <message>
        <source>Not cast, %1: %2</source>
        <translation>キャストなし (%1): %2</translation>
    </message>
    <message numerus="yes">
        <source>Dropped, %1: %n tensor(s), %2, such as %3</source>
        <translation>
            <numerusform>除外 (%1): テンソル %n 個、%2 (%3 など)</numerusform>
        </translation>
    </message>
    <message>
        <source>Dropped, other entries: %1</source>
        <translation>除外 (その他のエントリ): %1</translation>
    </message>
    <message>
        <source>Files, %1: %2</source>
        <translation>ファイル (%1): %2</translation>
    </message>
    <message>
        <source>dropped: %1</source>
        <translation>除外: %1</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>保持</translation>
    </message>
    <message>
        <source>sliced</source>
        <translation>スライス</translation>
    </message>
    <message>
        <source>scaled, error %1</source>
        <translation>スケーリング、誤差 %1</translation>
    </message>
    <message>
        <source>scaled</source>
        <translation>スケーリング</translation>
    </message>
    <message>
        <source>error %1</source>
        <translation>誤差 %1</translation>
    </message>
    <message>
        <source>scale applied</source>
        <translation>スケール適用</translation>
    </message>
    <message>
        <source>restored</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>averaged</source>
        <translation>平均化</translation>
    </message>
    <message>
        <source>LoRA added</source>
        <translation>LoRA を加算</translation>
    </message>
    <message>
        <source>from the LoRA</source>
        <translation>LoRA から</translation>
    </message>
    <message>
        <source>changes by %1</source>
        <translation>%1 変化</translation>
    </message>
    <message>
        <source>%1 kept</source>
        <translation>%1 を保持</translation>
    </message>
    <message>
        <source>from EMA</source>
        <translation>EMA から</translation>
    </message>
    <message>
        <source>not cast: %1</source>
        <translation>キャストなし: %1</translation>
    </message>
    <message>
        <source>With the LoRA, &quot;%1&quot; would have NaN or infinite values.</source>
        <translation>この LoRA を加えると「%1」に NaN または無限大の値が入ります。</translation>
    </message>
    <message>
        <source>Its training may have diverged. Use an earlier checkpoint.</source>
        <translation>学習が発散した可能性があります。以前のチェックポイントを使ってください。</translation>
    </message>
    <message>
        <source>Its values differed between two readings.</source>
        <translation>2 回の読み込みで値が異なりました。</translation>
    </message>
    <message>
        <source>Check the disk and try again.</source>
        <translation>ディスクを確認してから、再試行してください。</translation>
    </message>
    <message>
        <source>A hash in the name would vouch for the damage. Write it without one.</source>
        <translation>名前にハッシュを付けると破損を正しいものと保証してしまいます。ハッシュなしで書き出してください。</translation>
    </message>
    <message>
        <source>To replace it all the same, convert this file on its own, or delete that output.</source>
        <translation>それでも置き換えるには、このファイルを単独で変換するか、その出力を削除してください。</translation>
    </message>
    <message>
        <source>Already done.</source>
        <translation>すでに完了しています。</translation>
    </message>
    <message>
        <source>It has fewer or narrower weights than %1 was made from, so that stays.</source>
        <translation>%1 の元になったものより重みが少ないか精度が低いため、その出力は残します。</translation>
    </message>
    <message>
        <source>It has NaN or infinite weights, in %1, so %2 stays.</source>
        <translation>%1 に NaN または無限大の重みがあるため、%2 は残します。</translation>
    </message>
    <message>
        <source>It already exists, and is not a folder.</source>
        <translation>すでに存在し、フォルダーではありません。</translation>
    </message>
    <message>
        <source>The folder has files of its own that stay in place of the input&apos;s: %1.</source>
        <translation>フォルダーに元からあるファイルは、入力のものの代わりに残ります: %1。</translation>
    </message>
    <message>
        <source>%1 is an input, so it stays, and a loader may take it instead.</source>
        <translation>%1 は入力なので残り、ローダーがそちらを読み込むおそれがあります。</translation>
    </message>
    <message>
        <source>Write to another folder, or move that file out of this one first.</source>
        <translation>別のフォルダーに書き出すか、先にそのファイルをこのフォルダーから移動してください。</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 は既に存在します。</translation>
    </message>
    <message>
        <source>It already exists.</source>
        <translation>既に存在します。</translation>
    </message>
    <message>
        <source>It is an input of this run, or was just written by it, and is never replaced.</source>
        <translation>今回の処理の入力か、今回の処理で書き込んだばかりのファイルのため、決して置き換えません。</translation>
    </message>
    <message>
        <source>It lies in Hugging Face&apos;s cache, where Tare writes nothing.</source>
        <translation>Hugging Face のキャッシュ内です。Tare はそこには書き込みません。</translation>
    </message>
    <message>
        <source>Choose another name or folder.</source>
        <translation>別の名前かフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>Choose another name or folder, or allow replacing it ({--overwrite}).</source>
        <translation>別の名前かフォルダーを選ぶか、置き換えを許可してください ({--overwrite})。</translation>
    </message>
    <message>
        <source>It already exists, and is not a regular file.</source>
        <translation>既に存在し、通常のファイルではありません。</translation>
    </message>
    <message>
        <source>It needs %1, but its disk has only %2 of free space.</source>
        <translation>%1 が必要ですが、ディスクの空き容量は %2 しかありません。</translation>
    </message>
    <message>
        <source>Free some space, or save to another disk.</source>
        <translation>空き容量を増やすか、別のディスクに保存してください。</translation>
    </message>
    <message>
        <source>It cannot be written: %1.</source>
        <translation>書き込めません: %1。</translation>
    </message>
    <message>
        <source>Use a shorter name.</source>
        <translation>もっと短い名前を使ってください。</translation>
    </message>
    <message>
        <source>What was written did not read back the same (%1), and was deleted.</source>
        <translation>書き込んだ内容が読み戻した内容と一致しなかったため (%1)、削除しました。</translation>
    </message>
    <message>
        <source>Your input is unchanged. Check the disk and the memory, and try again.</source>
        <translation>入力は変更されていません。ディスクとメモリを確認してから、再試行してください。</translation>
    </message>
    <message>
        <source>Its output would be past a limit: %1</source>
        <translation>出力が上限を超えてしまいます: %1</translation>
    </message>
    <message>
        <source>It is a whole quantized module, whose weights only its own code can name: %1.</source>
        <translation>量子化されたモジュール全体が保存されており、重みの名前はそのモジュール自身のコードでしか特定できません: %1。</translation>
    </message>
    <message>
        <source>Its quantized weights lie outside the state dict, so the result would not be the whole model: %1.</source>
        <translation>量子化された重みが state dict の外にあるため、結果はモデル全体になりません: %1。</translation>
    </message>
    <message>
        <source>Use the file as it is, or convert the model from before it was quantized.</source>
        <translation>ファイルをそのまま使うか、量子化前のモデルを変換してください。</translation>
    </message>
    <message>
        <source>Its pickle names %1, which can run programs or reach files.</source>
        <translation>pickle が %1 を参照しています。これはプログラムの実行やファイルへのアクセスができます。</translation>
    </message>
    <message>
        <source>Tare ran nothing; do not load the original in Python.</source>
        <translation>Tare は何も実行していません。元のファイルを Python で読み込まないでください。</translation>
    </message>
    <message>
        <source>LoRA adapter</source>
        <translation>LoRA アダプター</translation>
    </message>
    <message>
        <source>LoRA adapter for %1</source>
        <translation>%1 用の LoRA アダプター</translation>
    </message>
    <message>
        <source>Variational autoencoder</source>
        <translation>変分オートエンコーダー</translation>
    </message>
    <message>
        <source>%1, inpainting</source>
        <translation>%1、インペインティング</translation>
    </message>
    <message>
        <source>%1, instruct-pix2pix</source>
        <translation>%1、instruct-pix2pix</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>denoiser</source>
        <translation>デノイザー</translation>
    </message>
    <message>
        <source>VAE</source>
        <translation>VAE</translation>
    </message>
    <message>
        <source>text encoder</source>
        <translation>テキストエンコーダー</translation>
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
        <translation>その他の重み</translation>
    </message>
    <message>
        <source>%1 &quot;%2&quot; matches no name.</source>
        <translation>%1 の「%2」に一致する名前はありません。</translation>
    </message>
    <message>
        <source>No tensor is left to write.</source>
        <translation>書き込むテンソルが残っていません。</translation>
    </message>
    <message>
        <source>Check {--weights}, {--include} and {--exclude} against the names that &quot;tare inspect&quot; shows.</source>
        <translation>{--weights}、{--include}、{--exclude} の指定を、&quot;tare inspect&quot; で表示される名前と照らし合わせてください。</translation>
    </message>
    <message>
        <source>Taken along, since the chosen weights need them: %1</source>
        <translation>選んだ重みに必要なため一緒に含めます: %1</translation>
    </message>
    <message>
        <source>A loader would misread weights whose scales or alphas are left out, or no longer named after them: %1.</source>
        <translation>スケールや alpha が除かれるか名前が対応しなくなるため、ローダーが重みを誤って読みます: %1。</translation>
    </message>
    <message>
        <source>Make {--exclude} and {--rename} treat all tensors of a layer alike.</source>
        <translation>{--exclude} と {--rename} で、層のすべてのテンソルを同じように扱ってください。</translation>
    </message>
    <message>
        <source>Correct it, or leave it out. Names must match as a whole, so a layer is fc.* and not fc.</source>
        <translation>修正するか、指定をやめてください。名前は全体で一致する必要があるので、層は fc ではなく fc.* です。</translation>
    </message>
    <message>
        <source>The adapter&apos;s alpha lies beside its weights, as &quot;%1&quot;, and would be lost.</source>
        <translation>アダプターの alpha が「%1」として重みの隣にあり、失われてしまいます。</translation>
    </message>
    <message>
        <source>Beside the model lie tensors that it may need: %1.</source>
        <translation>モデルに必要かもしれないテンソルが隣にあります: %1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; would both be named &quot;%3&quot;.</source>
        <translation>「%1」と「%2」がどちらも「%3」という名前になってしまいます。</translation>
    </message>
    <message>
        <source>Change the renames, or keep the stored names with &quot;tare convert-sd&quot;.</source>
        <translation>名前の変更の指定を見直すか、&quot;tare convert-sd&quot; で元の名前のまま変換してください。</translation>
    </message>
    <message>
        <source>Save it as a plain tensor from PyTorch, or leave it out with {--exclude}.</source>
        <translation>PyTorch で通常のテンソルとして保存するか、{--exclude} で除外してください。</translation>
    </message>
    <message>
        <source>Take the weights alone with {--weights %1}, and give their loader that alpha.</source>
        <translation>{--weights %1} で重みだけを取り出し、その alpha をローダーに渡してください。</translation>
    </message>
    <message>
        <source>Take everything with {--weights /}.</source>
        <translation>{--weights /} ですべてを取り出してください。</translation>
    </message>
    <message>
        <source>Take everything with {--weights /}, or the model alone with {--weights %1}.</source>
        <translation>{--weights /} ですべてを、または {--weights %1} でモデルだけを取り出してください。</translation>
    </message>
    <message>
        <source>Its metadata holds the adapter&apos;s alpha. A flat torch file has no place for that, so the adapter would have another strength.</source>
        <translation>アダプターの alpha がメタデータにあります。フラットな torch ファイルには置き場所がないため、アダプターの強さが変わってしまいます。</translation>
    </message>
    <message>
        <source>Write safetensors.</source>
        <translation>safetensors で書き出してください。</translation>
    </message>
    <message>
        <source>Its safetensors metadata is left out: a flat torch file has no place for it.</source>
        <translation>safetensors のメタデータは除外されます。フラットな torch ファイルには格納する場所がありません。</translation>
    </message>
    <message>
        <source>Its networks lie in subfolders, and no program loads them from one file.</source>
        <translation>ネットワークがサブフォルダーに分かれており、1 つのファイルから読み込めるプログラムはありません。</translation>
    </message>
    <message>
        <source>Write a folder ({--layout folder}), or give the weights of one network.</source>
        <translation>フォルダーに書き出す ({--layout folder}) か、1 つのネットワークの重みを指定してください。</translation>
    </message>
    <message>
        <source>All names start with &quot;%1&quot;, so from_pretrained would find none of them.</source>
        <translation>すべての名前が「%1」で始まるため、from_pretrained はどれも見つけられません。</translation>
    </message>
    <message>
        <source>Remove that with %1.</source>
        <translation>%1 で取り除いてください。</translation>
    </message>
    <message>
        <source>All names start with &quot;%1&quot;, which may be a wrapper. %2 removes it.</source>
        <translation>すべての名前が「%1」で始まっており、ラッパーの可能性があります。%2 で取り除けます。</translation>
    </message>
    <message>
        <source>Hashes dropped, as no longer true: %1</source>
        <translation>一致しなくなったため除外したハッシュ: %1</translation>
    </message>
    <message>
        <source>Hashes worked out anew: %1</source>
        <translation>再計算したハッシュ: %1</translation>
    </message>
    <message>
        <source>The weights lie under the key state_dict</source>
        <translation>重みは state_dict キーの下に置かれます</translation>
    </message>
    <message>
        <source>It holds no code, so it is safe as it is.</source>
        <translation>コードを含まないため、そのままで安全です。</translation>
    </message>
    <message>
        <source>It would not become smaller.</source>
        <translation>小さくなりません。</translation>
    </message>
    <message>
        <source>Give its files one at a time, or convert it to a new file instead.</source>
        <translation>ファイルを 1 つずつ指定するか、代わりに新しいファイルに変換してください。</translation>
    </message>
    <message>
        <source>It is not one pickle with its storages (%1), so it cannot be edited.</source>
        <translation>1 つの pickle とそのストレージという構成ではないため (%1)、編集できません。</translation>
    </message>
    <message>
        <source>Flux-style diffusion model</source>
        <translation>Flux 系の拡散モデル</translation>
    </message>
    <message>
        <source>Latent diffusion model</source>
        <translation>潜在拡散モデル</translation>
    </message>
    <message>
        <source>Llama-style language model</source>
        <translation>Llama 系の言語モデル</translation>
    </message>
    <message>
        <source>GPT-style language model</source>
        <translation>GPT 系の言語モデル</translation>
    </message>
    <message>
        <source>T5-style transformer</source>
        <translation>T5 系の Transformer</translation>
    </message>
    <message>
        <source>Vision transformer</source>
        <translation>Vision Transformer</translation>
    </message>
    <message>
        <source>BERT-style transformer</source>
        <translation>BERT 系の Transformer</translation>
    </message>
    <message>
        <source>ResNet</source>
        <translation>ResNet</translation>
    </message>
    <message>
        <source>Network with attention</source>
        <translation>アテンション付きネットワーク</translation>
    </message>
    <message>
        <source>Recurrent network</source>
        <translation>リカレントネットワーク</translation>
    </message>
    <message>
        <source>Convolutional network</source>
        <translation>畳み込みネットワーク</translation>
    </message>
    <message>
        <source>Neural network</source>
        <translation>ニューラルネットワーク</translation>
    </message>
    <message>
        <source>s3prl, late 2020: the optimizer goes, since its schedule&apos;s module no longer exists</source>
        <translation>s3prl (2020 年後半): スケジュールのモジュールがなくなったため、オプティマイザーを除外します</translation>
    </message>
    <message>
        <source>s3prl, before June 2020: the optimizer and the timer go, since their modules no longer exist</source>
        <translation>s3prl (2020 年 6 月より前): モジュールがなくなったため、オプティマイザーとタイマーを除外します</translation>
    </message>
    <message>
        <source>s3prl, early 2021: the schedules are now in s3prl.optimizers</source>
        <translation>s3prl (2021 年初頭): スケジュールは現在 s3prl.optimizers にあります</translation>
    </message>
    <message>
        <source>loaders would not apply its scale</source>
        <translation>ローダーがスケールを適用しない</translation>
    </message>
    <message>
        <source>as asked</source>
        <translation>指定どおり</translation>
    </message>
    <message>
        <source>noise schedule or EMA decay</source>
        <translation>ノイズスケジュールまたは EMA の減衰率</translation>
    </message>
    <message>
        <source>quantized, with its scales</source>
        <translation>量子化済み (スケール付き)</translation>
    </message>
    <message>
        <source>models keep it wide on purpose</source>
        <translation>モデルが意図的に高精度で保持</translation>
    </message>
    <message>
        <source>fp8 spares a VAE and a CLIP unless they are named</source>
        <translation>指定しない限り VAE と CLIP は fp8 にしない</translation>
    </message>
    <message>
        <source>holds a path or a token</source>
        <translation>パスまたはトークンを含む</translation>
    </message>
    <message>
        <source>values do not fit</source>
        <translation>値が範囲外</translation>
    </message>
    <message>
        <source>a special kind of tensor</source>
        <translation>特殊なテンソル</translation>
    </message>
    <message>
        <source>optimizer state</source>
        <translation>オプティマイザーの状態</translation>
    </message>
    <message>
        <source>EMA copy</source>
        <translation>EMA コピー</translation>
    </message>
    <message>
        <source>replaced by EMA</source>
        <translation>EMA で置き換え</translation>
    </message>
    <message>
        <source>EMA counter</source>
        <translation>EMA カウンター</translation>
    </message>
    <message>
        <source>not weights</source>
        <translation>重みではない</translation>
    </message>
    <message>
        <source>excluded</source>
        <translation>除外の指定</translation>
    </message>
    <message>
        <source>tied to another name</source>
        <translation>別の名前と共有</translation>
    </message>
    <message>
        <source>not in the extracted part</source>
        <translation>抽出するコンポーネント外</translation>
    </message>
    <message>
        <source>in a removed part</source>
        <translation>除去するコンポーネント内</translation>
    </message>
    <message>
        <source>in a replaced part</source>
        <translation>置き換えるコンポーネント内</translation>
    </message>
    <message>
        <source>a scale that was applied, or its marker</source>
        <translation>適用済みのスケールまたはそのマーカー</translation>
    </message>
    <message>
        <source>lost, cut off</source>
        <translation>消失 (途中で切れている)</translation>
    </message>
    <message>
        <source>lost, damaged or missing</source>
        <translation>消失 (破損または欠落)</translation>
    </message>
    <message>
        <source>not a tensor</source>
        <translation>テンソルではない</translation>
    </message>
    <message>
        <source>plain and EMA weights</source>
        <translation>通常の重みと EMA の重み</translation>
    </message>
    <message>
        <source>EMA weights from the top level</source>
        <translation>最上位の EMA の重み</translation>
    </message>
    <message>
        <source>plain weights from the top level</source>
        <translation>最上位の通常の重み</translation>
    </message>
    <message>
        <source>EMA weights from %1</source>
        <translation>%1 の EMA の重み</translation>
    </message>
    <message>
        <source>plain weights from %1</source>
        <translation>%1 の通常の重み</translation>
    </message>
    <message>
        <source>Kept, though it tells of the training data ({--drop-private} leaves it out): %1</source>
        <translation>学習データに関する情報ですが残します ({--drop-private} で除けます): %1</translation>
    </message>
    <message>
        <source>Metadata dropped: %1</source>
        <translation>除外したメタデータ: %1</translation>
    </message>
    <message>
        <source>Metadata set: %1</source>
        <translation>設定したメタデータ: %1</translation>
    </message>
    <message>
        <source>Left out as private ({--keep-meta} keeps it): %1</source>
        <translation>私的な情報として除外 ({--keep-meta} で残せます): %1</translation>
    </message>
    <message>
        <source>Keep it with {--keep-meta}, or leave it out with {--exclude}.</source>
        <translation>{--keep-meta} で残すか、{--exclude} で除いてください。</translation>
    </message>
    <message>
        <source>The model needs &quot;%1&quot; to load, but it holds a path or a token.</source>
        <translation>モデルの読み込みには「%1」が必要ですが、パスまたはトークンを含んでいます。</translation>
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
        <translation>PyTorch 旧形式</translation>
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
        <translation>safetensors ファイルのランク</translation>
    </message>
    <message>
        <source>Ranks of DTensors</source>
        <translation>DTensor のランク</translation>
    </message>
    <message>
        <source>DeepSpeed ZeRO</source>
        <translation>DeepSpeed ZeRO</translation>
    </message>
    <message>
        <source>Folder of several networks</source>
        <translation>複数ネットワークのフォルダー</translation>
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
        <translation>Hugging Face シャード</translation>
    </message>
    <message>
        <source>PyTorch distributed checkpoint</source>
        <translation>PyTorch 分散チェックポイント</translation>
    </message>
    <message>
        <source>weights</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>EMA</source>
        <translation>EMA</translation>
    </message>
    <message>
        <source>optimizer</source>
        <translation>オプティマイザー</translation>
    </message>
    <message>
        <source>other</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>It has no part %1.</source>
        <translation>コンポーネント %1 がありません。</translation>
    </message>
    <message>
        <source>Tare finds no parts of a diffusion model in it; choose by name with {--include}.</source>
        <translation>拡散モデルのコンポーネントが見つかりません。{--include} を使って名前で選んでください。</translation>
    </message>
    <message>
        <source>Its parts are: %1.</source>
        <translation>含まれるコンポーネント: %1。</translation>
    </message>
    <message>
        <source>Give a file that was made for this family of models, with the same layout of names.</source>
        <translation>この系統のモデル用に作られた、名前の構成が同じファイルを指定してください。</translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <translation>不足: %1。</translation>
    </message>
    <message>
        <source>Not in the model: %1.</source>
        <translation>モデルにないもの: %1。</translation>
    </message>
    <message>
        <source>Of another shape: %1.</source>
        <translation>形状が異なるもの: %1。</translation>
    </message>
    <message>
        <source>Its tensors do not fit the model&apos;s part %1. %2</source>
        <translation>テンソルがモデルのコンポーネント %1 に合いません。%2</translation>
    </message>
    <message>
        <source>It is not a VAE, or has the names that diffusers gives one.</source>
        <translation>VAE ではないか、diffusers 形式の名前が付いた VAE です。</translation>
    </message>
    <message>
        <source>The model needs a VAE with %1 latent channels, and this one has %2.</source>
        <translation>モデルには潜在チャネル数 %1 の VAE が必要ですが、この VAE は %2 です。</translation>
    </message>
    <message>
        <source>Part %1: from %2, %3</source>
        <translation>コンポーネント %1: %2 から、%3</translation>
    </message>
    <message>
        <source>It has several text encoders: %1.</source>
        <translation>テキストエンコーダーが複数あります: %1。</translation>
    </message>
    <message>
        <source>Name the one to replace.</source>
        <translation>置き換えるものを指定してください。</translation>
    </message>
    <message>
        <source>Extract all with {--keep-prefix}, and choose among them with {--include} and {--rename}.</source>
        <translation>{--keep-prefix} ですべて取り出し、{--include} と {--rename} で選んでください。</translation>
    </message>
    <message>
        <source>Extract one of them, or all with {--keep-prefix}.</source>
        <translation>いずれか 1 つを抽出するか、{--keep-prefix} ですべてを抽出してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is broken, with %2 of %3 positions wrong, so some programs misread prompts. {&quot;tare convert --fix-clip&quot;} restores it.</source>
        <translation>「%1」が壊れており、%3 個の位置のうち %2 個が誤っているため、一部のプログラムはプロンプトを誤って解釈します。{&quot;tare convert --fix-clip&quot;} で復元できます。</translation>
    </message>
    <message>
        <source>No CLIP position_ids needed restoring</source>
        <translation>復元が必要な CLIP の position_ids はありませんでした</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid regular expression: %2.</source>
        <translation>「%1」は有効な正規表現ではありません: %2。</translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; stays %2: %n value(s) would overflow %3.</source>
        <translation>
            <numerusform>「%1」は %2 のままにします。%3 では %n 個の値がオーバーフローするためです。</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; stays %2: its values are too small for %3.</source>
        <translation>「%1」は %2 のままです。値が %3 には小さすぎます。</translation>
    </message>
    <message>
        <source>Some values would overflow %1, or be too small for it, in: %2.</source>
        <translation>一部の値が %1 には大きすぎるか小さすぎます: %2。</translation>
    </message>
    <message>
        <source>Choose a wider precision such as bf16, or keep or clamp such tensors ({--on-overflow}).</source>
        <translation>bf16 など範囲の広い精度を選ぶか、該当するテンソルの精度を維持またはクランプしてください ({--on-overflow})。</translation>
    </message>
    <message>
        <source>It holds an access token or a password.</source>
        <translation>アクセストークンまたはパスワードを含んでいます。</translation>
    </message>
    <message>
        <source>It lists the folders and captions of the training data.</source>
        <translation>学習データのフォルダーとキャプションが列挙されています。</translation>
    </message>
    <message>
        <source>It names the folders of the training data.</source>
        <translation>学習データのフォルダー名が含まれています。</translation>
    </message>
    <message>
        <source>It holds a path on the computer that made the file.</source>
        <translation>ファイルを作成したコンピューター上のパスが含まれています。</translation>
    </message>
    <message>
        <source>It is the trainer&apos;s own note.</source>
        <translation>学習を行った人自身のメモです。</translation>
    </message>
    <message>
        <source>It holds the workflow that made the file, with its prompts and file names.</source>
        <translation>ファイルを作成したワークフローが、プロンプトやファイル名とともに含まれています。</translation>
    </message>
    <message>
        <source>Only GGUF holds %1. Name the output .gguf, or choose {--format gguf}.</source>
        <translation>%1 を保持できるのは GGUF だけです。出力名を .gguf にするか、{--format gguf} を選んでください。</translation>
    </message>
    <message>
        <source>GGUF has no fp8. Choose {--precision q8_0}, which is as small and loses less.</source>
        <translation>GGUF に fp8 はありません。同じくらい小さく損失の少ない {--precision q8_0} を選んでください。</translation>
    </message>
    <message>
        <source>{--scaled} needs an fp8 precision, such as {--precision fp8-e4m3}.</source>
        <translation>{--scaled} には、{--precision fp8-e4m3} などの fp8 の精度が必要です。</translation>
    </message>
    <message>
        <source>{--keep-prefix} needs {--extract}.</source>
        <translation>{--keep-prefix} には {--extract} が必要です。</translation>
    </message>
    <message>
        <source>{--set-meta} needs safetensors output: a torch file has no place for metadata.</source>
        <translation>{--set-meta} には safetensors での出力が必要です。torch ファイルにはメタデータを格納する場所がありません。</translation>
    </message>
    <message>
        <source>{--wrap state_dict} needs torch output, in one file.</source>
        <translation>{--wrap state_dict} には、単一ファイルの torch 出力が必要です。</translation>
    </message>
    <message>
        <source>The part %1 cannot be both removed and replaced.</source>
        <translation>コンポーネント %1 の除去と置き換えは同時に指定できません。</translation>
    </message>
    <message>
        <source>The name %1 matches a pattern that drops tensors or keeps their precision.</source>
        <translation>名前 %1 は、テンソルを除外するか精度を維持するパターンに一致します。</translation>
    </message>
    <message>
        <source>Choose another name, or rename those tensors first.</source>
        <translation>別の名前を選ぶか、先にそれらのテンソルの名前を変更してください。</translation>
    </message>
    <message>
        <source>A new name cannot be empty, or hold = or a backslash.</source>
        <translation>新しい名前を空にしたり、= やバックスラッシュを含めたりすることはできません。</translation>
    </message>
    <message>
        <source>%1 would become %2, which names no module.</source>
        <translation>%1 は %2 になりますが、これにはモジュール名が含まれていません。</translation>
    </message>
    <message>
        <source>Give the new name in full, as in package.module.Class.</source>
        <translation>新しい名前は、package.module.Class のように完全な形で指定してください。</translation>
    </message>
    <message>
        <source>%1 is part of how PyTorch stores data, and cannot move.</source>
        <translation>%1 は PyTorch がデータを格納する仕組みの一部のため、移動できません。</translation>
    </message>
    <message>
        <source>Name a narrower module, or one class.</source>
        <translation>より下位のモジュールか、クラスを 1 つ指定してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a Python name.</source>
        <translation>「%1」は Python の名前として無効です。</translation>
    </message>
    <message>
        <source>Nothing in it is called %1. It refers to: %2.</source>
        <translation>%1 という名前のものはありません。参照先: %2。</translation>
    </message>
    <message>
        <source>Move one of these, or the module that it starts with.</source>
        <translation>これらのいずれか、またはその名前の先頭にあるモジュールを移動してください。</translation>
    </message>
    <message>
        <source>It has no entry &quot;%1&quot; that can be dropped. Its top level has: %2.</source>
        <translation>除外できるエントリ「%1」はありません。最上位にあるもの: %2。</translation>
    </message>
    <message>
        <source>Name a key, an attribute or an item of a list, with / between the steps.</source>
        <translation>キー、属性、またはリストの要素を、階層を / で区切って指定してください。</translation>
    </message>
    <message>
        <source>Entries cannot be dropped from PyTorch&apos;s tar format.</source>
        <translation>PyTorch の tar 形式からはエントリを除外できません。</translation>
    </message>
    <message>
        <source>No known repair fits it. It refers to: %1.</source>
        <translation>該当する既知の修復はありません。参照先: %1。</translation>
    </message>
    <message>
        <source>Say where one of these is now, as in {--move models.net=my_package.net}.</source>
        <translation>{--move models.net=my_package.net} のように、これらのいずれかの現在の場所を指定してください。</translation>
    </message>
    <message>
        <source>Known repair: %1</source>
        <translation>既知の修復: %1</translation>
    </message>
    <message>
        <source>Moved: %1 -&gt; %2</source>
        <translation>移動: %1 -&gt; %2</translation>
    </message>
    <message>
        <source>Dropped: %1</source>
        <translation>除外: %1</translation>
    </message>
    <message>
        <source>Scales are for blocks of %1x%2, by their shapes</source>
        <translation>形状から判断すると、スケールは %1x%2 のブロック単位です</translation>
    </message>
    <message>
        <source>No loader is known to read the scales of these weights, and without them the model computes nonsense: %1.</source>
        <translation>これらの重みのスケールを読むローダーは知られておらず、スケールなしではモデルの計算が無意味になります: %1。</translation>
    </message>
    <message>
        <source>Leave out {--scaled}, or choose another precision for them.</source>
        <translation>{--scaled} をやめるか、それらに別の精度を選んでください。</translation>
    </message>
    <message>
        <source>{--scaled} changes nothing: no weight of a linear layer goes to fp8.</source>
        <translation>{--scaled} は効果がありません。fp8 になる線形層の重みがありません。</translation>
    </message>
    <message>
        <source>It holds no tensors.</source>
        <translation>テンソルが含まれていません。</translation>
    </message>
    <message>
        <source>Give a file with a model&apos;s weights.</source>
        <translation>モデルの重みを含むファイルを指定してください。</translation>
    </message>
    <message>
        <source>None of its tensors is intact.</source>
        <translation>無傷のテンソルが 1 つもありません。</translation>
    </message>
    <message>
        <source>The output is not the whole checkpoint. It lacks: %1.</source>
        <translation>出力はチェックポイント全体ではありません。欠けているもの: %1。</translation>
    </message>
    <message>
        <source>Two of its tensors would be named &quot;%1&quot;.</source>
        <translation>2 つのテンソルが「%1」という同じ名前になってしまいます。</translation>
    </message>
    <message>
        <source>Salvage it to a file of its own format.</source>
        <translation>元と同じ形式のファイルに救出してください。</translation>
    </message>
    <message>
        <source>Only its tensors are written, as one flat dict.</source>
        <translation>テンソルだけを、1 つのフラットな dict として書き込みます。</translation>
    </message>
    <message>
        <source>Recovered, %1: %2 of %3 tensors</source>
        <translation>救出 (%1): テンソル %3 個のうち %2 個</translation>
    </message>
    <message>
        <source>%1: lost</source>
        <translation>%1: 失われました</translation>
    </message>
    <message>
        <source>%1: only %2 of %3 tensors survived</source>
        <translation>%1: %3 個中 %2 個のテンソルのみ無事</translation>
    </message>
    <message>
        <source>%1: survived whole</source>
        <translation>%1: すべて無事</translation>
    </message>
    <message>
        <source>Its schedule-free optimizer was in training mode, so the saved weights are not those to evaluate.</source>
        <translation>schedule-free オプティマイザーが学習モードだったため、保存された重みは評価用のものではありません。</translation>
    </message>
    <message>
        <source>Resume from it, call optimizer.eval(), and save again.</source>
        <translation>そこから再開し、optimizer.eval() を呼んでから保存し直してください。</translation>
    </message>
    <message>
        <source>It holds tensors, but no weights: only such things as optimizer state or constants.</source>
        <translation>テンソルは含まれていますが、オプティマイザーの状態や定数などだけで、重みはありません。</translation>
    </message>
    <message>
        <source>It holds several models: %1.</source>
        <translation>複数のモデルが含まれています: %1。</translation>
    </message>
    <message>
        <source>Choose one with {--weights PATH}.</source>
        <translation>{--weights PATH} で 1 つ選んでください。</translation>
    </message>
    <message>
        <source>Look at it with &quot;tare inspect&quot;, and name any place that you want with {--weights}.</source>
        <translation>&quot;tare inspect&quot; で内容を確認し、必要な場所を {--weights} で指定してください。</translation>
    </message>
    <message>
        <source>It holds several models: %1. Only %2 is taken; {--weights} names another.</source>
        <translation>複数のモデルが含まれています: %1。使用するのは %2 だけです。別のモデルは {--weights} で指定できます。</translation>
    </message>
    <message>
        <source>Choose one with {--weights PATH}, or take them all with {--weights /}.</source>
        <translation>{--weights PATH} で 1 つ選ぶか、{--weights /} ですべてを使用してください。</translation>
    </message>
    <message>
        <source>It has no tensors at &quot;%1&quot;.</source>
        <translation>「%1」にはテンソルがありません。</translation>
    </message>
    <message>
        <source>&quot;tare inspect&quot; lists the paths in it.</source>
        <translation>&quot;tare inspect&quot; でファイル内のパスを一覧表示できます。</translation>
    </message>
    <message>
        <source>Its weights are at: %1.</source>
        <translation>重みがある場所: %1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds EMA weights, but plain ones were asked for.</source>
        <translation>「%1」にあるのは EMA の重みですが、通常の重みが指定されています。</translation>
    </message>
    <message>
        <source>Leave out one of the two options.</source>
        <translation>2 つのオプションのどちらかを外してください。</translation>
    </message>
    <message>
        <source>It holds only EMA weights, no plain ones.</source>
        <translation>EMA の重みだけが含まれており、通常の重みはありません。</translation>
    </message>
    <message>
        <source>Ask for the EMA weights instead.</source>
        <translation>代わりに EMA の重みを指定してください。</translation>
    </message>
    <message>
        <source>Some EMA tensors have no plain twin: %1.</source>
        <translation>対応する通常の重みがない EMA テンソルがあります: %1。</translation>
    </message>
    <message>
        <source>Keep both as they are ({--ema keep}).</source>
        <translation>両方をそのまま残してください ({--ema keep})。</translation>
    </message>
    <message>
        <source>Choose one with {--weights PATH}, or take the plain weights.</source>
        <translation>{--weights PATH} で 1 つ選ぶか、通常の重みを使用してください。</translation>
    </message>
    <message>
        <source>Take the plain weights ({--ema none}), or keep both as they are ({--ema keep}).</source>
        <translation>通常の重みを使用するか ({--ema none})、両方をそのまま残してください ({--ema keep})。</translation>
    </message>
    <message>
        <source>{--ema none} takes the plain names, as mmcv&apos;s own loader does; {--ema only} takes the ema_* copies.</source>
        <translation>{--ema none} では mmcv 自身のローダーと同様に通常の名前のものを、{--ema only} では ema_* のコピーを使用します。</translation>
    </message>
    <message>
        <source>Keep all ({--ema keep}), and choose with {--include} and {--rename}.</source>
        <translation>すべてを残し ({--ema keep})、{--include} と {--rename} で選んでください。</translation>
    </message>
    <message>
        <source>mmcv saved two copies of each weight, one as ema_*, and swaps them during training: the file does not show which is the EMA.</source>
        <translation>mmcv は各重みのコピーを 2 つ (一方は ema_* として) 保存し、学習中に入れ替えます。どちらが EMA かはファイルからは判別できません。</translation>
    </message>
    <message>
        <source>It holds several EMA copies: %1.</source>
        <translation>複数の EMA コピーが含まれています: %1。</translation>
    </message>
    <message>
        <source>It holds no EMA weights.</source>
        <translation>EMA の重みが含まれていません。</translation>
    </message>
    <message>
        <source>Its EMA at %1 is a list without names, and the shapes do not show which weight each belongs to.</source>
        <translation>%1 の EMA は名前のないリストで、それぞれがどの重みに対応するかを形状からは判別できません。</translation>
    </message>
    <message>
        <source>Some of its EMA tensors match no plain weight by name and shape: %1.</source>
        <translation>一部の EMA テンソルには、名前と形状が一致する通常の重みがありません: %1。</translation>
    </message>
    <message>
        <source>Its EMA is not a trained model yet: %1.</source>
        <translation>EMA はまだ学習済みのモデルではありません: %1。</translation>
    </message>
    <message>
        <source>Use a later checkpoint, or one that has the plain weights.</source>
        <translation>もっと後のチェックポイントか、通常の重みを持つものを使ってください。</translation>
    </message>
    <message>
        <source>Take the plain weights (%1).</source>
        <translation>通常の重みを取り出してください (%1)。</translation>
    </message>
    <message>
        <source>Its EMA at %1 has other names than the plain weights, and lacks some of them.</source>
        <translation>%1 の EMA は通常の重みと名前が異なり、一部の重みが欠けています。</translation>
    </message>
    <message>
        <source>Take it as it is ({--weights %1}), or the plain weights (%2).</source>
        <translation>そのまま取り出す ({--weights %1}) か、通常の重み (%2) を取り出してください。</translation>
    </message>
    <message>
        <source>Ask for the plain weights instead.</source>
        <translation>代わりに通常の重みを指定してください。</translation>
    </message>
    <message>
        <source>It holds several EMA copies of &quot;%1&quot;.</source>
        <translation>「%1」の EMA コピーが複数含まれています。</translation>
    </message>
    <message numerus="yes">
        <source>%n tensor(s) without an EMA copy keep their plain values: %1.</source>
        <translation>
            <numerusform>EMA コピーのないテンソル %n 個は、通常の値のままになります: %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a name that an index can hold.</source>
        <translation>「%1」はインデックスに記載できない名前です。</translation>
    </message>
    <message>
        <source>Use another name, or write one file.</source>
        <translation>別の名前を使うか、単一ファイルに書き込んでください。</translation>
    </message>
    <message>
        <source>It would make more than %1 shards.</source>
        <translation>シャードの数が %1 個を超えてしまいます。</translation>
    </message>
    <message>
        <source>Allow larger ones.</source>
        <translation>シャードのサイズを大きくしてください。</translation>
    </message>
    <message>
        <source>It holds no optimizer state.</source>
        <translation>オプティマイザーの状態が含まれていません。</translation>
    </message>
    <message>
        <source>Kept: %1</source>
        <translation>保持: %1</translation>
    </message>
    <message>
        <source>Only what torch.save writes today, or wrote from 2017 to 2020, can be slimmed in place.</source>
        <translation>上書きして軽量化できるのは、torch.save の現在の形式と、2017 年から 2020 年までの形式だけです。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is sparse, quantized or without data, and cannot be sliced.</source>
        <translation>「%1」はスパースであるか、量子化されているか、データがないため、スライスできません。</translation>
    </message>
    <message>
        <source>Give the checkpoint that slimmable training saved.</source>
        <translation>slimmable 学習で保存されたチェックポイントを指定してください。</translation>
    </message>
    <message>
        <source>Two of its entries would be named &quot;%1&quot;.</source>
        <translation>2 つのエントリが「%1」という同じ名前になってしまいます。</translation>
    </message>
    <message>
        <source>That channel file was made for another supernet. Give those that this one was trained with.</source>
        <translation>そのチャネルファイルは別のスーパーネット用です。このスーパーネットの学習に使ったものを指定してください。</translation>
    </message>
    <message>
        <source>%1 gives &quot;%2&quot; %3 output channels at full width, but it has %4.</source>
        <translation>%1 では「%2」の最大幅での出力チャネル数が %3 ですが、実際は %4 です。</translation>
    </message>
    <message>
        <source>%1 gives &quot;%2&quot; %3 input channels at full width, but it has %4.</source>
        <translation>%1 では「%2」の最大幅での入力チャネル数が %3 ですが、実際は %4 です。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a grouped convolution: its weight takes %2 of %3 input channels.</source>
        <translation>「%1」はグループ畳み込みです。重みが受け取るのは、入力 %3 チャネルのうち %2 チャネルです。</translation>
    </message>
    <message>
        <source>Only plain and depthwise convolutions can be split.</source>
        <translation>分割できるのは、通常の畳み込みと depthwise 畳み込みだけです。</translation>
    </message>
    <message>
        <source>%1 keeps %2 of the %3 channels of &quot;%4&quot;.</source>
        <translation>%1 は「%4」の %3 チャネルのうち %2 チャネルを残す指定になっています。</translation>
    </message>
    <message>
        <source>Correct that file.</source>
        <translation>そのファイルを修正してください。</translation>
    </message>
    <message>
        <source>%1 does not list these layers, so they would stay at full width: %2.</source>
        <translation>%1 に次の層がないため、最大幅のままになります: %2。</translation>
    </message>
    <message>
        <source>Give all those that it was trained with.</source>
        <translation>学習に使ったものをすべて指定してください。</translation>
    </message>
    <message>
        <source>Put the channel files in the order of training.</source>
        <translation>チャンネルファイルを学習時の順に並べてください。</translation>
    </message>
    <message>
        <source>Run the supernet itself, or train the subnets further after splitting.</source>
        <translation>スーパーネットをそのまま使うか、分割後にサブネットを追加学習してください。</translation>
    </message>
    <message>
        <source>These layers follow a concatenation: %1. In training they read the first channels of each branch, but a split keeps the first of the whole, so the subnets would compute something else.</source>
        <translation>次の層は連結の後にあります: %1。学習時は各分岐の先頭チャンネルを読みましたが、分割では全体の先頭を残すため、サブネットの計算が変わってしまいます。</translation>
    </message>
    <message>
        <source>These layers look like GroupNorm: %1. In training they normalised all channels, in other groups, so the subnets would compute something else.</source>
        <translation>次の層は GroupNorm のようです: %1。学習時は全チャンネルを別のグループ分けで正規化していたため、サブネットの計算が変わってしまいます。</translation>
    </message>
    <message>
        <source>It has none of the layers that %1 names: %2.</source>
        <translation>%1 に記載されたレイヤーが 1 つもありません: %2。</translation>
    </message>
    <message>
        <source>%1 names layers that it does not have: %2.</source>
        <translation>%1 に、このファイルにないレイヤーが記載されています: %2。</translation>
    </message>
    <message>
        <source>%1 is in the wrong place of the order: it keeps %2 channels of &quot;%3&quot;, but subnet %4 was trained with at least %5.</source>
        <translation>%1 の順序が誤っています。「%3」を %2 チャネル残す指定ですが、サブネット %4 は %5 チャネル以上で学習されています。</translation>
    </message>
    <message>
        <source>%1 is last in the order, but does not match the masks of the subnet that ran last: it keeps %2 channels where %3 of &quot;%4&quot; has %5.</source>
        <translation>%1 は順序の最後ですが、最後に実行されたサブネットのマスクと一致しません。%2 チャネルを残す指定ですが、「%4」の %3 は %5 チャネルです。</translation>
    </message>
    <message>
        <source>The number of subnets that it has BatchNorms for is %1, but the number of channel files is %2.</source>
        <translation>BatchNorm があるサブネットの数は %1 ですが、チャネルファイルの数は %2 です。</translation>
    </message>
    <message>
        <source>It lacks: %1.</source>
        <translation>不足: %1。</translation>
    </message>
    <message>
        <source>Only it has: %1.</source>
        <translation>このファイルにのみあるもの: %1。</translation>
    </message>
    <message>
        <source>These differ in shape or kind: %1.</source>
        <translation>形状または種類が異なるもの: %1。</translation>
    </message>
    <message>
        <source>Its tensors do not match those of %1. %2</source>
        <translation>テンソルが %1 のものと一致しません。%2</translation>
    </message>
    <message>
        <source>Give checkpoints of one model, or leave those tensors out with {--exclude}.</source>
        <translation>同じモデルのチェックポイントを指定するか、該当するテンソルを {--exclude} で除外してください。</translation>
    </message>
    <message>
        <source>Some names differ only by a prefix: make them equal with {--rename}.</source>
        <translation>プレフィックスだけが異なる名前があります。{--rename} でそろえてください。</translation>
    </message>
    <message>
        <source>Leave it out with {--exclude}.</source>
        <translation>{--exclude} で除外してください。</translation>
    </message>
    <message>
        <source>Take the plain weights of all ({--ema none}), or leave those inputs out.</source>
        <translation>すべての通常の重みを使う ({--ema none}) か、それらの入力を外してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is quantized, so it cannot be averaged.</source>
        <translation>「%1」は量子化されているため、平均化できません。</translation>
    </message>
    <message>
        <source>Average the checkpoints in full precision, and quantize the result.</source>
        <translation>量子化前の精度のチェックポイントを平均化してから、結果を量子化してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a meta tensor: it has a shape but no data.</source>
        <translation>「%1」は meta テンソルです。形状はありますが、データがありません。</translation>
    </message>
    <message>
        <source>An average cannot also replace or restore a part.</source>
        <translation>平均化と同時にコンポーネントの置き換えや復元はできません。</translation>
    </message>
    <message>
        <source>Convert the result to do that.</source>
        <translation>それには、平均化の結果を変換してください。</translation>
    </message>
    <message>
        <source>Only some inputs have a trained EMA, so EMA weights would be mixed with plain ones.</source>
        <translation>学習済みの EMA を持つ入力は一部だけなので、EMA の重みと通常の重みが混ざってしまいます。</translation>
    </message>
    <message>
        <source>It is a LoRA adapter, and the mean of its factors is not the mean of what they do: %1.</source>
        <translation>LoRA アダプターです。因子の平均は、その効果の平均にはなりません: %1。</translation>
    </message>
    <message>
        <source>Merge each adapter into its base model, and average those.</source>
        <translation>各アダプターをベースモデルにマージしてから平均してください。</translation>
    </message>
    <message>
        <source>Choose other {--ratios}, or leave them out with {--exclude} and measure them again.</source>
        <translation>別の {--ratios} を選ぶか、{--exclude} で除いて測り直してください。</translation>
    </message>
    <message>
        <source>Where the inputs&apos; dtypes differ, one that holds them all is written: %1.</source>
        <translation>入力の dtype が異なる箇所は、そのすべてを表現できる dtype で書き込みます: %1。</translation>
    </message>
    <message>
        <source>Another input, %1: %2</source>
        <translation>別の入力 %1: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is quantized, which safetensors cannot hold.</source>
        <translation>「%1」は量子化されており、safetensors には格納できません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, which safetensors cannot hold.</source>
        <translation>「%1」は %2 であり、safetensors には格納できません。</translation>
    </message>
    <message>
        <source>%1, with their fp8 scales applied</source>
        <translation>%1 (fp8 のスケールを適用済み)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, which only GGUF can hold.</source>
        <translation>&quot;%1&quot; は %2 で、GGUF にしか保存できません。</translation>
    </message>
    <message>
        <source>To decode it, give a precision, such as {--precision fp16}.</source>
        <translation>デコードするには {--precision fp16} などの精度を指定してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is sparse, and would take %2 when dense.</source>
        <translation>「%1」はスパースで、密にすると %2 になります。</translation>
    </message>
    <message>
        <source>Leave it out with {--exclude}, and load the result with strict=False.</source>
        <translation>{--exclude} で除き、結果は strict=False で読み込んでください。</translation>
    </message>
    <message>
        <source>safetensors holds only tensors, so these entries are left out ({--format torch} keeps plain values): %1.</source>
        <translation>safetensors はテンソルしか格納できないため、次のエントリは除外されます ({--format torch} なら単純な値は残ります): %1。</translation>
    </message>
    <message>
        <source>%1: the same, apart from rounding to %2.</source>
        <translation>%1: %2 への丸め以外は同じです。</translation>
    </message>
    <message>
        <source>%1: %2 of %3 tensors differ.</source>
        <translation>%1: %3 個中 %2 個のテンソルが異なります。</translation>
    </message>
    <message>
        <source>%1: the same.</source>
        <translation>%1: 同じです。</translation>
    </message>
    <message>
        <source>B has the prefix &quot;%1&quot; where A has none, in %2 of the names.</source>
        <translation>%2 個の名前で、B には A にないプレフィックス「%1」があります。</translation>
    </message>
    <message>
        <source>A has the prefix &quot;%1&quot; where B has none, in %2 of the names.</source>
        <translation>%2 個の名前で、A には B にないプレフィックス「%1」があります。</translation>
    </message>
    <message>
        <source>A has the prefix &quot;%1&quot; where B has &quot;%2&quot;, in %3 of the names.</source>
        <translation>%3 個の名前で、プレフィックスが A では「%1」、B では「%2」になっています。</translation>
    </message>
    <message>
        <source>They are the same, apart from rounding to %1.</source>
        <translation>%1 への丸め以外は同じです。</translation>
    </message>
    <message>
        <source>They differ: %1 changed, %2 only in A, %3 only in B, %4 the same.</source>
        <translation>差分があります: 変化あり %1 個、A のみ %2 個、B のみ %3 個、一致 %4 個。</translation>
    </message>
    <message>
        <source>They are the same within the tolerance: %1 close, %2 equal.</source>
        <translation>許容誤差の範囲内で同じです: 近似 %1 個、一致 %2 個。</translation>
    </message>
    <message>
        <source>They are the same: %1 compared, all equal.</source>
        <translation>同じです: %1 個を比較し、すべて一致しました。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a name that safetensors allows.</source>
        <translation>「%1」は safetensors では使えない名前です。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a DTensor or a ShardedTensor, so the file holds only one rank&apos;s share.</source>
        <translation>「%1」は DTensor または ShardedTensor なので、このファイルには 1 つのランクの分しかありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a special kind of tensor that only its own class can unpack.</source>
        <translation>「%1」は、専用のクラスでしか展開できない特殊なテンソルです。</translation>
    </message>
    <message>
        <source>The model needs this extra state to load, and the output cannot hold it: %1.</source>
        <translation>モデルの読み込みにはこの追加状態が必要ですが、出力には格納できません: %1。</translation>
    </message>
    <message>
        <source>These entries are left out, because they are not weights or would keep the file from loading safely: %1.</source>
        <translation>次のエントリは、重みではないか、ファイルの安全な読み込みを妨げるため、除外されます: %1。</translation>
    </message>
    <message>
        <source>It has no weights at its top level or under state_dict.</source>
        <translation>最上位にも state_dict の下にも重みがありません。</translation>
    </message>
    <message>
        <source>It is a supernet of mmrazor 1.x: it has candidate_bn layers.</source>
        <translation>mmrazor 1.x のスーパーネットです。candidate_bn レイヤーがあります。</translation>
    </message>
    <message>
        <source>Those files do not say which channels feed each layer; only tracing the model does. Export the subnets with mmrazor 1.x itself.</source>
        <translation>これらのファイルには各レイヤーにどのチャネルが入力されるかの記載がなく、モデルをトレースしないとわかりません。mmrazor 1.x 自体でサブネットをエクスポートしてください。</translation>
    </message>
    <message>
        <source>Save the checkpoint to a file first.</source>
        <translation>先にチェックポイントをファイルに保存してください。</translation>
    </message>
    <message>
        <source>It became shorter while it was being read.</source>
        <translation>読み込み中にファイルが短くなりました。</translation>
    </message>
    <message>
        <source>Nothing can be saved there: %1.</source>
        <translation>その場所には保存できません: %1。</translation>
    </message>
    <message>
        <source>Close the program that has it open, then try again.</source>
        <translation>このファイルを開いているプログラムを閉じてから、もう一度お試しください。</translation>
    </message>
    <message>
        <source>A part of Tare could not be loaded: %1.</source>
        <translation>Tare の一部を読み込めませんでした: %1。</translation>
    </message>
    <message>
        <source>Install Tare again.</source>
        <translation>Tare を再インストールしてください。</translation>
    </message>
    <message>
        <source>Give exactly two files.</source>
        <translation>ファイルをちょうど 2 つ指定してください。</translation>
    </message>
    <message>
        <source>%1 (%2 NaN or inf)</source>
        <translation>%1 (NaN または inf が %2 個)</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Largest change</source>
        <translation>最大変化量</translation>
    </message>
    <message>
        <source>Relative</source>
        <translation>相対変化</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>コサイン類似度</translation>
    </message>
    <message>
        <source>Only in A</source>
        <translation>A のみ</translation>
    </message>
    <message>
        <source>Only in B</source>
        <translation>B のみ</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>変化あり</translation>
    </message>
    <message>
        <source>--ignore-prefix compares those too.</source>
        <translation>--ignore-prefix を使うと、それらも比較します。</translation>
    </message>
    <message>
        <source>Over all float tensors, the largest change is %1 and the relative change %2.</source>
        <translation>浮動小数点テンソル全体で、最大変化量は %1、相対変化は %2 です。</translation>
    </message>
    <message>
        <source>Compare the weights of two checkpoints. Exits with 0 if the same, 1 if not, 2 on trouble.</source>
        <translation>2 つのチェックポイントの重みを比較します。終了コードは、同じなら 0、異なれば 1、エラー時は 2 です。</translation>
    </message>
    <message>
        <source>Compare every entry by its path: optimizer state, numbers and metadata too.</source>
        <translation>オプティマイザーの状態、数値、メタデータも含め、すべてのエントリをパスごとに比較します。</translation>
    </message>
    <message>
        <source>Forgive a tensor whose values all differ by at most X, in any dtype.</source>
        <translation>dtype を問わず、すべての値の差が X 以下のテンソルは同じとみなします。</translation>
    </message>
    <message>
        <source>Also pair names that differ only by a prefix.</source>
        <translation>プレフィックスだけが異なる名前も対応付けます。</translation>
    </message>
    <message>
        <source>An average takes two checkpoints or more, and there are %1.</source>
        <translation>平均化には 2 個以上のチェックポイントが必要ですが、%1 個しかありません。</translation>
    </message>
    <message>
        <source>%1 and %2 are of different series, so it is unclear which are the last.</source>
        <translation>%1 と %2 は別の連番のため、どれが最後か分かりません。</translation>
    </message>
    <message>
        <source>Give the folder of one run, or name the files to average.</source>
        <translation>1 つの学習ランのフォルダーか、平均するファイルを指定してください。</translation>
    </message>
    <message>
        <source>not among the last</source>
        <translation>最後の数個に入りません</translation>
    </message>
    <message>
        <source>an earlier average</source>
        <translation>以前の平均</translation>
    </message>
    <message>
        <source>made from %1</source>
        <translation>%1 から作成</translation>
    </message>
    <message>
        <source>%1 and %2 are different kinds of file, so one may have been made from the checkpoints of the other kind.</source>
        <translation>%1 と %2 は種類の異なるファイルなので、一方がもう一方の種類のチェックポイントから作られた可能性があります。</translation>
    </message>
    <message>
        <source>Name the files to average.</source>
        <translation>平均するファイルを個別に指定してください。</translation>
    </message>
    <message>
        <source>the same file as %1</source>
        <translation>%1 と同じファイル</translation>
    </message>
    <message>
        <source>the same weights as %1</source>
        <translation>%1 と同じ重み</translation>
    </message>
    <message>
        <source>There are %1 checkpoints and %2 ratios. Give one for each.</source>
        <translation>チェックポイントは %1 個、比率は %2 個です。それぞれに 1 つ指定してください。</translation>
    </message>
    <message>
        <source>The ratios must add up to more than zero.</source>
        <translation>比率の合計は 0 より大きくなければなりません。</translation>
    </message>
    <message>
        <source>Its name does not tell whether &quot;%1&quot; is better low or high.</source>
        <translation>「%1」は低いほど良いのか高いほど良いのか、名前からは判別できません。</translation>
    </message>
    <message>
        <source>Say which, with {--prefer low} or {--prefer high}.</source>
        <translation>{--prefer low} または {--prefer high} で指定してください。</translation>
    </message>
    <message>
        <source>Name the one to go by with {--metric}.</source>
        <translation>基準にする指標を {--metric} で指定してください。</translation>
    </message>
    <message>
        <source>Say where it is with {--metric PATH}, or leave out {--best}.</source>
        <translation>{--metric PATH} で指標の場所を指定するか、{--best} を外してください。</translation>
    </message>
    <message>
        <source>%1 holds weights that differ between the inputs, and would be copied from the last.</source>
        <translation>%1 の重みは入力ごとに異なりますが、最後の入力からコピーされてしまいます。</translation>
    </message>
    <message>
        <source>Average that file on its own too, and put the result into the folder.</source>
        <translation>そのファイルも別に平均し、結果をフォルダーに入れてください。</translation>
    </message>
    <message>
        <source>{--metric} and {--prefer} need {--best}.</source>
        <translation>{--metric} と {--prefer} には {--best} が必要です。</translation>
    </message>
    <message>
        <source>The files do not say what their metric is, so it may be better low or high.</source>
        <translation>指標が何かがファイルに書かれていないため、低いほど良いのか高いほど良いのか分かりません。</translation>
    </message>
    <message>
        <source>its metric is not finite</source>
        <translation>指標が有限の値ではない</translation>
    </message>
    <message>
        <source>it has no metric</source>
        <translation>指標がない</translation>
    </message>
    <message>
        <source>Its metric is &quot;%1&quot;, but that of %2 is &quot;%3&quot;.</source>
        <translation>指標は「%1」ですが、%2 の指標は「%3」です。</translation>
    </message>
    <message>
        <source>None of the checkpoints has a metric to choose by.</source>
        <translation>どのチェックポイントにも、選択の基準にできる指標がありません。</translation>
    </message>
    <message>
        <source>not among the lowest</source>
        <translation>低い順の上位に入らない</translation>
    </message>
    <message>
        <source>not among the highest</source>
        <translation>高い順の上位に入らない</translation>
    </message>
    <message>
        <source>%1 checkpoints were asked for, but only %2 could be ranked.</source>
        <translation>%1 個のチェックポイントが指定されましたが、順位を付けられたのは %2 個だけでした。</translation>
    </message>
    <message>
        <source>With these ratios, values of &quot;%1&quot; would overflow %2.</source>
        <translation>この比率では、「%1」の値が %2 でオーバーフローします。</translation>
    </message>
    <message>
        <source>Choose other ratios, or a wider precision such as {--precision fp32}.</source>
        <translation>別の比率を選ぶか、{--precision fp32} など範囲の広い精度を選んでください。</translation>
    </message>
    <message>
        <source>It has too many entries to compare them all.</source>
        <translation>エントリが多すぎて、すべてを比較することはできません。</translation>
    </message>
    <message>
        <source>Compare only the weights.</source>
        <translation>重みだけを比較してください。</translation>
    </message>
    <message>
        <source>Wait for the save or the download to finish, or use an earlier checkpoint.</source>
        <translation>保存またはダウンロードの完了を待つか、以前のチェックポイントを使ってください。</translation>
    </message>
    <message>
        <source>It is a shard of %1, whose index is missing. %2 of its %3 shards are there.</source>
        <translation>%1 のシャードですが、インデックスがありません。%3 個のシャードのうち %2 個があります。</translation>
    </message>
    <message>
        <source>Its save is not complete: %1 is missing.</source>
        <translation>保存が完了していません: %1 がありません。</translation>
    </message>
    <message>
        <source>It is not valid JSON, so the adapter&apos;s base is unknown.</source>
        <translation>有効な JSON ではないため、アダプターのベースが不明です。</translation>
    </message>
    <message>
        <source>It points at &quot;%1&quot;, which is not there.</source>
        <translation>「%1」を指していますが、それは存在しません。</translation>
    </message>
    <message>
        <source>%1 is a link that leads to no file.</source>
        <translation>%1 はリンク先のファイルがないリンクです。</translation>
    </message>
    <message>
        <source>Mend it or delete it.</source>
        <translation>修正するか削除してください。</translation>
    </message>
    <message>
        <source>its tensors have other names or shapes</source>
        <translation>テンソルの名前か形状が異なります</translation>
    </message>
    <message>
        <source>its %1 is %2, not %3</source>
        <translation>%1 が %3 ではなく %2 です</translation>
    </message>
    <message>
        <source>the epoch or step inside it does not lead up to %1</source>
        <translation>記録されたエポックやステップが %1 につながりません</translation>
    </message>
    <message>
        <source>%1 does not list it among the files of its run</source>
        <translation>%1 の学習ランのファイル一覧に含まれていません</translation>
    </message>
    <message>
        <source>The system would not start another thread.</source>
        <translation>システムが新しいスレッドを開始できませんでした。</translation>
    </message>
    <message>
        <source>Close other programs, or raise the limits on processes and memory (ulimit).</source>
        <translation>他のプログラムを閉じるか、プロセス数とメモリの上限 (ulimit) を引き上げてください。</translation>
    </message>
    <message>
        <source>%1 marks it as not yet written to its end.</source>
        <translation>%1 が、書き込みが完了していないことを示しています。</translation>
    </message>
    <message>
        <source>From &quot;%1&quot; on it is all zeros, as after a save or a download that did not finish.</source>
        <translation>「%1」以降がすべてゼロです。保存やダウンロードが途中で止まったときの状態です。</translation>
    </message>
    <message>
        <source>Get the file again, or use an earlier checkpoint.</source>
        <translation>ファイルを取得し直すか、以前のチェックポイントを使ってください。</translation>
    </message>
    <message>
        <source>It holds files of an earlier model, and was left when Tare was killed while replacing that. Delete it, or move its files back.</source>
        <translation>以前のモデルのファイルが入っています。置き換え中に Tare が強制終了されて残りました。削除するか、ファイルを元に戻してください。</translation>
    </message>
    <message>
        <source>Ranks of this kind cannot be salvaged together.</source>
        <translation>この種類のランクはまとめて救出できません。</translation>
    </message>
    <message>
        <source>Salvage the damaged file on its own.</source>
        <translation>破損したファイルを単独で救出してください。</translation>
    </message>
    <message>
        <source>Rank %1 is missing: there is no %2.</source>
        <translation>ランク %1 がありません: %2 が見つかりません。</translation>
    </message>
    <message>
        <source>Copy the files of all ranks into this folder. Each machine may have saved only its own.</source>
        <translation>すべてのランクのファイルをこのフォルダーにコピーしてください。各マシンは自分の分しか保存していないことがあります。</translation>
    </message>
    <message>
        <source>Merge the ranks with the trainer&apos;s own tool, and convert its result.</source>
        <translation>トレーナー付属のツールでランクを統合し、その結果を変換してください。</translation>
    </message>
    <message>
        <source>Use another checkpoint, or save it again with the weights gathered from all ranks.</source>
        <translation>別のチェックポイントを使うか、全ランクから重みを集めて保存し直してください。</translation>
    </message>
    <message>
        <source>Its state dict is empty.</source>
        <translation>state dict が空です。</translation>
    </message>
    <message>
        <source>Give the folder that has the files of all ranks.</source>
        <translation>すべてのランクのファイルがあるフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>Its weights are empty placeholders, without values: %1.</source>
        <translation>重みが値のない空のプレースホルダーです: %1。</translation>
    </message>
    <message>
        <source>Tare does not write %1 files, and no program would load one under that name.</source>
        <translation>Tare は %1 ファイルを書き出しません。その名前ではどのプログラムも読み込めません。</translation>
    </message>
    <message>
        <source>Name it .safetensors, or .pth for PyTorch&apos;s format.</source>
        <translation>.safetensors、PyTorch 形式なら .pth という名前にしてください。</translation>
    </message>
    <message>
        <source>Only converting and averaging write GGUF.</source>
        <translation>GGUF を書き出せるのは変換と平均だけです。</translation>
    </message>
    <message>
        <source>These variances would be negative, so the model would compute NaN: %1.</source>
        <translation>次の分散が負になり、モデルの計算が NaN になります: %1。</translation>
    </message>
    <message>
        <source>The inputs have different masks, whose mean is neither 0 nor 1: %1.</source>
        <translation>入力のマスクが異なり、その平均は 0 でも 1 でもなくなります: %1。</translation>
    </message>
    <message>
        <source>Average checkpoints from after the last pruning, or make the pruning permanent first.</source>
        <translation>最後の枝刈り以降のチェックポイントを平均するか、先に枝刈りを確定してください。</translation>
    </message>
    <message>
        <source>The average would not be finite. %1</source>
        <translation>平均が有限の値になりません。%1</translation>
    </message>
    <message>
        <source>Leave that checkpoint out.</source>
        <translation>そのチェックポイントを外してください。</translation>
    </message>
    <message>
        <source>By its name it is one rank of a model that was cut into several.</source>
        <translation>名前からすると、複数に分割されたモデルの 1 つのランクです。</translation>
    </message>
    <message>
        <source>By its name it is one shard, only a part of a model.</source>
        <translation>名前からすると 1 つのシャードで、モデルの一部にすぎません。</translation>
    </message>
    <message>
        <source>For the whole, give its folder or its index.</source>
        <translation>全体を扱うには、フォルダーかインデックスを指定してください。</translation>
    </message>
    <message>
        <source>never updated</source>
        <translation>一度も更新されていない</translation>
    </message>
    <message>
        <source>%1 its starting value, after %2 updates with a decay of %3</source>
        <translation>減衰率 %3 で %2 回更新後、%1 が初期値のまま</translation>
    </message>
    <message>
        <source>%1 updates</source>
        <translation>%1 回更新</translation>
    </message>
    <message>
        <source>its BatchNorm statistics are still near their starting values</source>
        <translation>BatchNorm の統計量がまだ初期値に近い</translation>
    </message>
    <message>
        <source>not a trained model yet: %1</source>
        <translation>まだ学習済みのモデルではありません: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one rank&apos;s share of FSDP&apos;s flattened weights.</source>
        <translation>「%1」は FSDP の平坦化された重みのうち 1 つのランクの分です。</translation>
    </message>
    <message>
        <source>It is one rank of a model that was cut into several: its %1 is %2.</source>
        <translation>複数に分割されたモデルの 1 つのランクです。%1 が %2 です。</translation>
    </message>
    <message>
        <source>Its network is packed into a byte string, as skorch saves one. The tensors beside that are not the model.</source>
        <translation>skorch の保存形式のように、ネットワークがバイト列に詰め込まれています。その隣のテンソルはモデルではありません。</translation>
    </message>
    <message>
        <source>Save the network&apos;s state_dict() from Python (in skorch: save_params), and convert that.</source>
        <translation>Python でネットワークの state_dict() を保存し (skorch では save_params)、それを変換してください。</translation>
    </message>
    <message>
        <source>Save its state_dict() from PyTorch, and convert that with {--format torch}.</source>
        <translation>PyTorch でその state_dict() を保存し、それを {--format torch} で変換してください。</translation>
    </message>
    <message>
        <source>Use the file as it is: that program loads no other form of it.</source>
        <translation>ファイルをそのまま使ってください。そのプログラムは他の形式を読み込めません。</translation>
    </message>
    <message>
        <source>It is a YOLO model. Ultralytics and YOLOv5 load only the whole pickled network, not bare weights.</source>
        <translation>YOLO のモデルです。Ultralytics と YOLOv5 は pickle されたネットワーク全体だけを読み込み、重みだけでは読み込めません。</translation>
    </message>
    <message>
        <source>{&quot;tare repair --drop optimizer&quot;} makes a smaller file that they load. For other formats, use their own export.</source>
        <translation>{「tare repair --drop optimizer」}で、読み込める小さなファイルを作れます。他の形式には付属のエクスポートを使ってください。</translation>
    </message>
    <message>
        <source>It is a hypernetwork of A1111, which needs its nested layout and its settings.</source>
        <translation>A1111 のハイパーネットワークです。入れ子の構造と設定が必要です。</translation>
    </message>
    <message>
        <source>It is a voice model, whose program builds the network from the config beside the weights.</source>
        <translation>音声モデルです。そのプログラムは重みの隣の config からネットワークを組み立てます。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid pattern.</source>
        <translation>「%1」は正しいパターンではありません。</translation>
    </message>
    <message>
        <source>Close each [ with a ]. For a [ in a name, write [[].</source>
        <translation>[ は ] で閉じてください。名前の中の [ は [[] と書きます。</translation>
    </message>
    <message>
        <source>{--format} contradicts the extension of %1.</source>
        <translation>{--format} が %1 の拡張子と矛盾しています。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>Tied, and written twice ({--tied once} writes one): %1</source>
        <translation>共有されており、二重に書き出します ({--tied once} なら 1 つだけ): %1</translation>
    </message>
    <message>
        <source>{--dtype} needs {--save-inf}; without that, the files would be removed.</source>
        <translation>{--dtype} には {--save-inf} が必要です。これがないと、ファイルは削除されてしまいます。</translation>
    </message>
    <message>
        <source>{--save-inf} rewrites files in place and cannot be undone, so {--trash} does not apply.</source>
        <translation>{--save-inf} はファイルを直接上書きし、元に戻せないため、{--trash} は使えません。</translation>
    </message>
    <message>
        <source>It holds more than %1 models.</source>
        <translation>モデルが %1 個を超えています。</translation>
    </message>
    <message>
        <source>Read from %1 in the archive.</source>
        <translation>アーカイブ内の %1 から読み込みました。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a DTensor whose layout Tare does not know.</source>
        <translation>「%1」は Tare が配置を知らない DTensor です。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was saved before the ranks had added their terms up.</source>
        <translation>「%1」は各ランクの項が合計される前に保存されています。</translation>
    </message>
    <message>
        <source>Only some of its ranks have &quot;%1&quot;.</source>
        <translation>「%1」は一部のランクにしかありません。</translation>
    </message>
    <message>
        <source>It holds the ranks of several saves, such as %1 and %2.</source>
        <translation>%1 と %2 など、複数回の保存のランクがあります。</translation>
    </message>
    <message>
        <source>Move the files of one into a folder of their own.</source>
        <translation>1 回分のファイルを専用のフォルダーに移してください。</translation>
    </message>
    <message>
        <source>The sizes of its ZeRO partitions do not match the parameters that it lists.</source>
        <translation>ZeRO パーティションのサイズが、記載されたパラメーターと合いません。</translation>
    </message>
    <message>
        <source>It has no ZeRO master weights, so those in the type of training are taken.</source>
        <translation>ZeRO のマスター重みがないため、学習時の型の重みを使います。</translation>
    </message>
    <message>
        <source>It was cut by tensors, layers or experts, and only the model&apos;s code knows how.</source>
        <translation>テンソル、層、またはエキスパート単位で分割されており、方法はモデルのコードしか知りません。</translation>
    </message>
    <message>
        <source>%1 is of another save than rank 0.</source>
        <translation>%1 はランク 0 とは別の保存のものです。</translation>
    </message>
    <message>
        <source>Give the files of one step.</source>
        <translation>1 つのステップのファイルを指定してください。</translation>
    </message>
    <message>
        <source>Its files do not say how many ranks there were. If %1 is lost, the tensors are too short.</source>
        <translation>ファイルにランク数が記録されていません。%1 が失われていると、テンソルが短くなります。</translation>
    </message>
    <message>
        <source>These files in %1 would be replaced, and may be your own: %2.</source>
        <translation>%1 の次のファイルが置き換えられますが、あなた自身のものかもしれません: %2。</translation>
    </message>
    <message>
        <source>Move them away, or choose another folder.</source>
        <translation>それらを移動するか、別のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>Two of its files would have this name.</source>
        <translation>2 つのファイルがこの名前になってしまいます。</translation>
    </message>
    <message>
        <source>Rename one of them.</source>
        <translation>どちらかの名前を変えてください。</translation>
    </message>
    <message>
        <source>The zip archive cannot be written.</source>
        <translation>zip アーカイブを書き込めません。</translation>
    </message>
    <message>
        <source>Write a folder instead.</source>
        <translation>代わりにフォルダーに書き出してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a name that a zip archive can hold.</source>
        <translation>「%1」は zip アーカイブに使えない名前です。</translation>
    </message>
    <message>
        <source>Rename that file.</source>
        <translation>そのファイルの名前を変えてください。</translation>
    </message>
    <message>
        <source>This Tare was built without QuaZip, so it cannot write a zip archive.</source>
        <translation>この Tare は QuaZip なしでビルドされているため、zip アーカイブを書き出せません。</translation>
    </message>
    <message>
        <source>Write a folder, and zip that.</source>
        <translation>フォルダーに書き出してから zip にしてください。</translation>
    </message>
    <message>
        <source>copied</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>converted</source>
        <translation>変換</translation>
    </message>
    <message>
        <source>left out as training state</source>
        <translation>学習状態のため除外</translation>
    </message>
    <message>
        <source>left out as hidden</source>
        <translation>隠しファイルのため除外</translation>
    </message>
    <message>
        <source>left out as other copies of the weights</source>
        <translation>重みの別コピーのため除外</translation>
    </message>
    <message>
        <source>left out with their part</source>
        <translation>パーツと共に除外</translation>
    </message>
    <message>
        <source>left out as made for another kind of model</source>
        <translation>別種のモデル用のため除外</translation>
    </message>
    <message>
        <source>The config says %1, so that the loader does not cast the tensors that would not fit.</source>
        <translation>収まらないテンソルをローダーが変換しないよう、設定には %1 と記します。</translation>
    </message>
    <message>
        <source>from_pretrained does not read the scales of {--scaled}.</source>
        <translation>from_pretrained は {--scaled} のスケールを読みません。</translation>
    </message>
    <message>
        <source>Write one file, or leave out {--scaled}.</source>
        <translation>1 つのファイルに書き出すか、{--scaled} を外してください。</translation>
    </message>
    <message>
        <source>Only some layers would lose their scales, and the config cannot say which.</source>
        <translation>一部の層だけがスケールを失いますが、設定ではどの層かを表せません。</translation>
    </message>
    <message>
        <source>Widen all layers, or none.</source>
        <translation>すべての層を広げるか、どれも広げないでください。</translation>
    </message>
    <message>
        <source>The config says that the output layer is not tied, and the weights have none, so it would be random.</source>
        <translation>設定では出力層は共有されていませんが、重みに出力層がないためランダムになります。</translation>
    </message>
    <message>
        <source>If it was tied in training, set tie_word_embeddings to true in config.json.</source>
        <translation>学習時に共有されていたなら、config.json の tie_word_embeddings を true にしてください。</translation>
    </message>
    <message>
        <source>Its %1 is not valid JSON.</source>
        <translation>%1 は有効な JSON ではありません。</translation>
    </message>
    <message>
        <source>PEFT keeps the alpha of %1 in adapter_config.json. Without that, its strength is unknown.</source>
        <translation>PEFT は %1 の alpha を adapter_config.json に保存します。それがないと強度が分かりません。</translation>
    </message>
    <message>
        <source>Give the folder that has both files. If forced, alpha is taken to be the rank.</source>
        <translation>両方のファイルがあるフォルダーを指定してください。強制した場合、alpha はランクと同じとみなされます。</translation>
    </message>
    <message>
        <source>Correct it, or take the files from another folder with {--files-from}.</source>
        <translation>修正するか、{--files-from} で別のフォルダーから取ってください。</translation>
    </message>
    <message>
        <source>Give {--files-from} the folder of the model that these weights are for.</source>
        <translation>この重みのモデルのフォルダーを {--files-from} に指定してください。</translation>
    </message>
    <message>
        <source>By the config, &quot;%1&quot; should be %2, but it is %3.</source>
        <translation>設定では「%1」は %2 のはずですが、%3 です。</translation>
    </message>
    <message>
        <source>The config has %1 layers, and the weights have %2.</source>
        <translation>設定は %1 層ですが、重みは %2 層です。</translation>
    </message>
    <message>
        <source>The last rank seems to be missing: copy %1 into this folder.</source>
        <translation>最後のランクがないようです: %1 をこのフォルダーにコピーしてください。</translation>
    </message>
    <message>
        <source>Give the folder that has the model&apos;s config.json with {--files-from}.</source>
        <translation>モデルの config.json があるフォルダーを {--files-from} で指定してください。</translation>
    </message>
    <message>
        <source>The LoRA changes the vocabulary to %1 words, but has no tokenizer, so the base&apos;s is kept.</source>
        <translation>LoRA は語彙を %1 語に変えますが、トークナイザーがないため、ベースのものを残します。</translation>
    </message>
    <message>
        <source>The tokenizer is the LoRA&apos;s.</source>
        <translation>トークナイザーは LoRA のものです。</translation>
    </message>
    <message>
        <source>Its adapter does not have the names under which PEFT saves one, so it would not be loaded.</source>
        <translation>アダプターの名前が PEFT の保存形式と違うため、読み込まれません。</translation>
    </message>
    <message>
        <source>Save it with PEFT&apos;s save_pretrained, or write one file.</source>
        <translation>PEFT の save_pretrained で保存するか、1 つのファイルに書き出してください。</translation>
    </message>
    <message>
        <source>There is no config.json, which from_pretrained needs. {--files-from} takes it from another folder.</source>
        <translation>from_pretrained に必要な config.json がありません。{--files-from} で別のフォルダーから取れます。</translation>
    </message>
    <message>
        <source>The files are those of a whole pipeline, but the weights are one network.</source>
        <translation>ファイルはパイプライン全体のものですが、重みは 1 つのネットワークです。</translation>
    </message>
    <message>
        <source>Give the subfolder of that network, such as unet, to {--files-from}.</source>
        <translation>そのネットワークのサブフォルダー (unet など) を {--files-from} に指定してください。</translation>
    </message>
    <message>
        <source>No tensor is left for %1, which the model needs.</source>
        <translation>モデルに必要な %1 のテンソルが残っていません。</translation>
    </message>
    <message>
        <source>Check {--include} and {--exclude}.</source>
        <translation>{--include} と {--exclude} を確認してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not start with the name of a subfolder, so it has no place.</source>
        <translation>「%1」はサブフォルダー名で始まっていないため、置き場所がありません。</translation>
    </message>
    <message>
        <source>Leave the start of the names as it is, or convert one subfolder.</source>
        <translation>名前の先頭を変えないか、サブフォルダーを 1 つだけ変換してください。</translation>
    </message>
    <message>
        <source>Its optimizer files hold ZeRO&apos;s only weights in full precision.</source>
        <translation>オプティマイザーのファイルに、ZeRO の唯一の全精度の重みが入っています。</translation>
    </message>
    <message>
        <source>It has no files that hold only optimizer state.</source>
        <translation>オプティマイザーの状態だけを持つファイルはありません。</translation>
    </message>
    <message>
        <source>So ZeRO&apos;s files beside it stay.</source>
        <translation>そのため、隣の ZeRO のファイルは残します。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>ベース</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>型</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Could free</source>
        <translation>解放可能</translation>
    </message>
    <message>
        <source>safer</source>
        <translation>安全に</translation>
    </message>
    <message>
        <source>Suggestions:</source>
        <translation>提案:</translation>
    </message>
    <message>
        <source>Nothing was changed. The window&apos;s Library does all of these. So do &quot;tare prune&quot; for runs, and for pickles and fp32 &quot;tare convert --replace-original trash&quot; with the preset make-safe or save-space.</source>
        <translation>何も変更していません。これらはウィンドウのライブラリで実行できます。学習ランには &quot;tare prune&quot;、pickle と fp32 にはプリセット make-safe か save-space を付けた &quot;tare convert --replace-original trash&quot; も使えます。</translation>
    </message>
    <message numerus="yes">
        <source>%n model(s), %1</source>
        <translation>
            <numerusform>モデル %n 個、%1</numerusform>
        </translation>
    </message>
    <message>
        <source>List the models in folders: what they are, which are unsafe or copies, and what could be freed.</source>
        <translation>フォルダー内のモデルについて、種類、危険なものや重複、解放できる容量を一覧にします。</translation>
    </message>
    <message>
        <source>Only list them, from their indexes. Look for neither copies nor savings.</source>
        <translation>インデックスから一覧にするだけで、重複や節約量は調べません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a kind of tensor that GGUF cannot hold.</source>
        <translation>&quot;%1&quot; は GGUF に保存できない種類のテンソルです。</translation>
    </message>
    <message>
        <source>Convert the model from before it was quantized, or leave the tensor out with {--exclude}.</source>
        <translation>量子化前のモデルを変換するか、{--exclude} でそのテンソルを除いてください。</translation>
    </message>
    <message>
        <source>Its GGUF metadata has a value of the unknown type %1.</source>
        <translation>GGUF メタデータに不明な型 %1 の値があります。</translation>
    </message>
    <message>
        <source>Its GGUF header is larger than %1.</source>
        <translation>GGUF ヘッダーが %1 を超えています。</translation>
    </message>
    <message>
        <source>Its GGUF metadata has an array of arrays, which no program loads.</source>
        <translation>GGUF メタデータに配列の配列があり、どのプログラムも読み込めません。</translation>
    </message>
    <message>
        <source>Verify every byte</source>
        <translation>全バイトを検証</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>チェックポイント</translation>
    </message>
    <message>
        <source>Diffusion model</source>
        <translation>拡散モデル</translation>
    </message>
    <message>
        <source>Language model</source>
        <translation>言語モデル</translation>
    </message>
    <message>
        <source>Text encoder</source>
        <translation>テキストエンコーダー</translation>
    </message>
    <message>
        <source>Image encoder</source>
        <translation>画像エンコーダー</translation>
    </message>
    <message>
        <source>Embedding</source>
        <translation>埋め込み</translation>
    </message>
    <message>
        <source>Hypernetwork</source>
        <translation>ハイパーネットワーク</translation>
    </message>
    <message>
        <source>Upscaler</source>
        <translation>アップスケーラー</translation>
    </message>
    <message>
        <source>Detector</source>
        <translation>検出モデル</translation>
    </message>
    <message>
        <source>Training run</source>
        <translation>学習ラン</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Remove: the same as %1</source>
        <translation>削除: %1 と同じ</translation>
    </message>
    <message>
        <source>Remove a broken download</source>
        <translation>壊れたダウンロードを削除</translation>
    </message>
    <message>
        <source>Halve to fp16</source>
        <translation>fp16 で半分にする</translation>
    </message>
    <message>
        <source>Drop training state, and halve</source>
        <translation>学習状態を除いて半分にする</translation>
    </message>
    <message>
        <source>Drop training state</source>
        <translation>学習状態を除く</translation>
    </message>
    <message>
        <source>Make safe, and halve</source>
        <translation>安全にして半分にする</translation>
    </message>
    <message>
        <source>Remove older checkpoints</source>
        <translation>古いチェックポイントを削除</translation>
    </message>
    <message>
        <source>Stops at %1%</source>
        <translation>%1% で途切れています</translation>
    </message>
    <message>
        <source>Cut short</source>
        <translation>途切れています</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>読み込めません</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>破損</translation>
    </message>
    <message>
        <source>Failed download</source>
        <translation>ダウンロード失敗</translation>
    </message>
    <message numerus="yes">
        <source>Disarm %n dangerous file(s)</source>
        <translation>
            <numerusform>危険なファイル %n 個を無害化</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n pickle(s) safe</source>
        <translation>
            <numerusform>pickle %n 個を安全にする</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drop the training state of %n file(s)</source>
        <translation>
            <numerusform>%n 個のファイルから学習状態を除く</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %n copy(s)</source>
        <translation>
            <numerusform>重複 %n 個を削除</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %n broken download(s)</source>
        <translation>
            <numerusform>壊れたダウンロード %n 個を削除</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %n older checkpoint(s) of runs</source>
        <translation>
            <numerusform>学習ランの古いチェックポイント %n 個を削除</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Halve %n fp32 model(s)</source>
        <translation>
            <numerusform>fp32 モデル %n 個を半分にする</numerusform>
        </translation>
    </message>
    <message>
        <source>Would run a command</source>
        <translation>コマンドを実行します</translation>
    </message>
    <message>
        <source>Pickle with a safe twin</source>
        <translation>安全な同一版がある pickle</translation>
    </message>
    <message>
        <source>Exact copy</source>
        <translation>完全な重複</translation>
    </message>
    <message>
        <source>Older checkpoint</source>
        <translation>古いチェックポイント</translation>
    </message>
    <message>
        <source>Pickle, with training state</source>
        <translation>pickle、学習状態あり</translation>
    </message>
    <message>
        <source>Pickle</source>
        <translation>pickle</translation>
    </message>
    <message>
        <source>Has training state</source>
        <translation>学習状態あり</translation>
    </message>
    <message>
        <source>Could be fp16</source>
        <translation>fp16 にできます</translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) lead here</source>
        <translation>
            <numerusform>リンク %n 個の参照先</numerusform>
        </translation>
    </message>
    <message>
        <source>Tare does not know the program that loads it, which may need this very file.</source>
        <translation>読み込むプログラムが不明で、このファイルそのものが必要かもしれません。</translation>
    </message>
    <message>
        <source>%1 lies beside it, and has other weights.</source>
        <translation>隣にある %1 は別の重みです。</translation>
    </message>
    <message>
        <source>Let the original stay, and convert it to a new file beside it.</source>
        <translation>元のファイルは残し、隣の新しいファイルに変換してください。</translation>
    </message>
    <message>
        <source>It is a whole network with its code, and its program could not load bare weights.</source>
        <translation>コードを含むネットワーク全体なので、そのプログラムは重みだけでは読み込めません。</translation>
    </message>
    <message>
        <source>%1 saved it, and its %2 could not load safetensors.</source>
        <translation>%1 が保存したもので、その %2 は safetensors を読み込めません。</translation>
    </message>
    <message>
        <source>It is a model&apos;s folder or archive, or a part of one, and only single files are replaced.</source>
        <translation>モデルのフォルダーかアーカイブ、またはその一部です。置き換えられるのは単独のファイルだけです。</translation>
    </message>
    <message>
        <source>Convert the folder to a new one, and remove the old one yourself.</source>
        <translation>新しいフォルダーに変換し、古いものはご自身で削除してください。</translation>
    </message>
    <message>
        <source>Its training run would resume from it.</source>
        <translation>学習ランはこのファイルから再開されます。</translation>
    </message>
    <message>
        <source>It is a link.</source>
        <translation>リンクです。</translation>
    </message>
    <message>
        <source>The link %1 leads to it.</source>
        <translation>リンク %1 の参照先です。</translation>
    </message>
    <message>
        <source>It has other names (hard links), which would keep its bytes.</source>
        <translation>別名 (ハードリンク) があり、データが残ってしまいます。</translation>
    </message>
    <message>
        <source>The output would lack some of its weights, such as %1.</source>
        <translation>出力には %1 などの重みが欠けます。</translation>
    </message>
    <message>
        <source>Nothing in it would change.</source>
        <translation>内容は何も変わりません。</translation>
    </message>
    <message>
        <source>Rename one of the two.</source>
        <translation>どちらかの名前を変更してください。</translation>
    </message>
    <message>
        <source>A replacement is the whole model, as safetensors under the original&apos;s name.</source>
        <translation>置き換え先は、元の名前を持つモデル全体の safetensors です。</translation>
    </message>
    <message>
        <source>Rounding keeps %1 of the change</source>
        <translation>丸めた後も変化の %1 が残ります</translation>
    </message>
    <message>
        <source>The LoRA&apos;s layer &quot;%1&quot; has NaN or infinite values.</source>
        <translation>LoRA の層「%1」に NaN または無限大の値があります。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is quantized, so a LoRA cannot be added to it.</source>
        <translation>「%1」は量子化されているため、LoRA を加算できません。</translation>
    </message>
    <message>
        <source>Give a wider precision such as {--precision bf16}, or use the base in full precision.</source>
        <translation>{--precision bf16} などの広い精度を指定するか、完全な精度のベースを使ってください。</translation>
    </message>
    <message>
        <source>Use the base in full precision, and quantize the result.</source>
        <translation>完全な精度のベースを使い、その結果を量子化してください。</translation>
    </message>
    <message>
        <source>It does not show which base it is for.</source>
        <translation>どのベース用かは分かりません。</translation>
    </message>
    <message>
        <source>It seems to be for %1.</source>
        <translation>%1 用のようです。</translation>
    </message>
    <message>
        <source>It is no LoRA, LoHa or LoKr.</source>
        <translation>LoRA、LoHa、LoKr のいずれでもありません。</translation>
    </message>
    <message>
        <source>Give the base model as the input, and the adapter to {--lora}.</source>
        <translation>ベースモデルを入力に、アダプターを {--lora} に指定してください。</translation>
    </message>
    <message>
        <source>Two of the LoRAs each have their own &quot;%1&quot;, and only the last would count.</source>
        <translation>2 つの LoRA がそれぞれ独自の「%1」を持っており、最後のものだけが有効になります。</translation>
    </message>
    <message>
        <source>Bake only one of them.</source>
        <translation>どちらか一方だけを焼き込んでください。</translation>
    </message>
    <message numerus="yes">
        <source>%n tensor(s) of %1 have no place in this model, or another shape: %2. %3</source>
        <translation>
            <numerusform>%1 の %n 個のテンソルは、このモデルに対応する場所がないか形状が異なります: %2。%3</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the base that it was trained on. To do without those tensors, first convert the LoRA with {--exclude}.</source>
        <translation>学習に使ったベースを指定してください。それらのテンソルを省くには、先に {--exclude} で LoRA を変換します。</translation>
    </message>
    <message>
        <source>With the LoRA, the embedding has %1 words and the output layer %2.</source>
        <translation>この LoRA を加えると、埋め込みは %1 語、出力層は %2 語になります。</translation>
    </message>
    <message>
        <source>Save the adapter again, with save_embedding_layers=True.</source>
        <translation>save_embedding_layers=True でアダプターを保存し直してください。</translation>
    </message>
    <message>
        <source>The LoRA changes only one use of &quot;%1&quot;, and this kind of model cannot have two copies of it.</source>
        <translation>LoRA は「%1」の一方の用途だけを変更しますが、この種のモデルはそのコピーを 2 つ持てません。</translation>
    </message>
    <message>
        <source>Load it with PEFT, beside its base.</source>
        <translation>PEFT でベースと一緒に読み込んでください。</translation>
    </message>
    <message>
        <source>The output layer is no longer tied to the embedding, so the config needs tie_word_embeddings: false.</source>
        <translation>出力層は埋め込みと共有されなくなったため、設定に tie_word_embeddings: false が必要です。</translation>
    </message>
    <message>
        <source>Merge it with PEFT, in Python.</source>
        <translation>Python の PEFT でマージしてください。</translation>
    </message>
    <message>
        <source>It is a PEFT adapter of the type %1, not a LoRA.</source>
        <translation>LoRA ではなく、種類が %1 の PEFT アダプターです。</translation>
    </message>
    <message>
        <source>It was started with %1, which changes the base model, so it does not fit the original.</source>
        <translation>ベースモデルを変更する %1 で初期化されたため、元のモデルには合いません。</translation>
    </message>
    <message>
        <source>Save it from PEFT with path_initial_model_for_weight_conversion, or merge it there.</source>
        <translation>PEFT から path_initial_model_for_weight_conversion を付けて保存するか、PEFT でマージしてください。</translation>
    </message>
    <message>
        <source>Its config has %1, so it does more than add to the weights.</source>
        <translation>設定に %1 があるため、重みへの加算以上のことを行います。</translation>
    </message>
    <message>
        <source>Its layer &quot;%1&quot; has another size than in the other LoRAs.</source>
        <translation>層「%1」のサイズがほかの LoRA と異なります。</translation>
    </message>
    <message>
        <source>Give LoRAs for one base model.</source>
        <translation>同じベースモデル用の LoRA を指定してください。</translation>
    </message>
    <message>
        <source>No layer has a rank above %1, so all of the change is kept.</source>
        <translation>ランクが %1 を超える層はないため、変化はすべて残ります。</translation>
    </message>
    <message>
        <source>It is no LoRA, so it has no rank.</source>
        <translation>LoRA ではないため、ランクがありません。</translation>
    </message>
    <message>
        <source>Give only LoRAs, or leave out {--rank}.</source>
        <translation>LoRA だけを指定するか、{--rank} を外してください。</translation>
    </message>
    <message>
        <source>Only a plain LoRA can be joined or shrunk, but no DoRA, LoHa or LoKr. It has: %1.</source>
        <translation>結合や縮小ができるのは通常の LoRA だけで、DoRA、LoHa、LoKr はできません。次を含んでいます: %1。</translation>
    </message>
    <message>
        <source>Bake it into its base with {--lora}.</source>
        <translation>{--lora} でベースに焼き込んでください。</translation>
    </message>
    <message>
        <source>It names its layers in another way than %1.</source>
        <translation>層の名前の付け方が %1 と異なります。</translation>
    </message>
    <message>
        <source>Give LoRAs from one kind of trainer, or bake them into their base with {--lora}.</source>
        <translation>同じ種類のトレーナーの LoRA を指定するか、{--lora} でベースに焼き込んでください。</translation>
    </message>
    <message>
        <source>The LoRA changes the weights so little that rounding would leave only %1 of that.</source>
        <translation>LoRA による重みの変化が小さいため、丸めるとその %1 しか残りません。</translation>
    </message>
    <message>
        <source>Keep it with %1.</source>
        <translation>%1 を使えば保持できます。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has NaN or infinite values, which %2 cannot hold.</source>
        <translation>「%1」には %2 で保持できない NaN または無限大の値があります。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has values that are too large for the scales of %2.</source>
        <translation>「%1」には %2 のスケールには大きすぎる値があります。</translation>
    </message>
    <message>
        <source>Leave it as it is with {--keep-precision}.</source>
        <translation>{--keep-precision} でそのままにしてください。</translation>
    </message>
    <message>
        <source>GGUF holds only the denoiser. {--extract} writes the VAE and the text encoders.</source>
        <translation>GGUF にはデノイザーだけが入ります。VAE とテキストエンコーダーは {--extract} で書き出せます。</translation>
    </message>
    <message>
        <source>Tare does not write GGUF for models of the type &quot;%1&quot;.</source>
        <translation>Tare は種類が「%1」のモデルの GGUF を書き出しません。</translation>
    </message>
    <message>
        <source>It knows Llama, Mistral, Qwen 2 and 3, Gemma 3 and Phi-3. For others, use llama.cpp&apos;s converter; Tare can quantize its result.</source>
        <translation>対応しているのは Llama、Mistral、Qwen 2 と 3、Gemma 3、Phi-3 です。ほかは llama.cpp の変換ツールを使ってください。その結果は Tare で量子化できます。</translation>
    </message>
    <message>
        <source>Give a value of that type, and an array as JSON.</source>
        <translation>その型の値を指定してください。配列は JSON で指定します。</translation>
    </message>
    <message>
        <source>Its safetensors metadata is left out: GGUF has keys of its own.</source>
        <translation>safetensors のメタデータは省かれます。GGUF には独自のキーがあります。</translation>
    </message>
    <message>
        <source>Tare does not know which program would load this as GGUF: %1.</source>
        <translation>これを GGUF として読み込むプログラムが Tare には分かりません: %1。</translation>
    </message>
    <message>
        <source>A language model needs its folder, with config.json, or {--files-from}. Of diffusion models, Tare writes SD 1, SDXL, and single files of Flux.1, SD 3 and Wan.</source>
        <translation>言語モデルには config.json のあるフォルダーか {--files-from} が必要です。拡散モデルでは、SD 1、SDXL と、Flux.1、SD 3、Wan の単一ファイルを書き出せます。</translation>
    </message>
    <message>
        <source>These are quantized already, so their errors would add up: %1.</source>
        <translation>次はすでに量子化されているため、誤差が積み重なります: %1。</translation>
    </message>
    <message>
        <source>Start from the model in full precision.</source>
        <translation>完全な精度のモデルから始めてください。</translation>
    </message>
    <message>
        <source>It has no tensor that Tare knows to be safe to quantize.</source>
        <translation>安全に量子化できると Tare が分かるテンソルがありません。</translation>
    </message>
    <message>
        <source>Use the tools of the program that loads it.</source>
        <translation>それを読み込むプログラムのツールを使ってください。</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is too long for GGUF.</source>
        <translation>名前「%1」は GGUF には長すぎます。</translation>
    </message>
    <message>
        <source>Shorten it with {--rename}, or leave it out with {--exclude}.</source>
        <translation>{--rename} で短くするか、{--exclude} で省いてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, which Tare can copy but not decode.</source>
        <translation>「%1」は %2 で、Tare はコピーできますがデコードできません。</translation>
    </message>
    <message>
        <source>The tensors keep the names that they have in GGUF, and its keys are left out.</source>
        <translation>テンソルは GGUF での名前のままで、GGUF のキーは省かれます。</translation>
    </message>
    <message>
        <source>By the config, it should have these tensors, and lacks them: %1.</source>
        <translation>設定によれば次のテンソルがあるはずですが、ありません: %1。</translation>
    </message>
    <message>
        <source>Give the whole model. For an adapter, give its base, and the adapter to {--lora}.</source>
        <translation>モデル全体を指定してください。アダプターの場合は、ベースを指定し、アダプターは {--lora} に渡します。</translation>
    </message>
    <message>
        <source>llama.cpp has no place for these tensors in a model of this family: %1.</source>
        <translation>llama.cpp では、このファミリーのモデルに次のテンソルの場所がありません: %1。</translation>
    </message>
    <message>
        <source>If the model does not need them, leave them out with {--exclude}.</source>
        <translation>モデルに不要なら、{--exclude} で省いてください。</translation>
    </message>
    <message>
        <source>Its config.json has no valid &quot;%1&quot;.</source>
        <translation>config.json に有効な「%1」がありません。</translation>
    </message>
    <message>
        <source>llama.cpp cannot follow &quot;%1&quot; in its config.json, so it would compute other values.</source>
        <translation>llama.cpp は config.json の「%1」に従えないため、異なる値を計算します。</translation>
    </message>
    <message>
        <source>llama.cpp does without this model&apos;s sliding window, so its results differ past %1 tokens.</source>
        <translation>llama.cpp はこのモデルのスライディングウィンドウを使わないため、%1 トークンを超えると結果が異なります。</translation>
    </message>
    <message>
        <source>It has no tokenizer.json or tokenizer.model, which GGUF must hold.</source>
        <translation>GGUF に必要な tokenizer.json も tokenizer.model もありません。</translation>
    </message>
    <message>
        <source>Give {--files-from} a folder that has the config and the tokenizer.</source>
        <translation>設定とトークナイザーのあるフォルダーを {--files-from} に指定してください。</translation>
    </message>
    <message>
        <source>Its tokenizer cuts text into words in a way that Tare cannot name to llama.cpp.</source>
        <translation>このトークナイザーの単語分割の方法を、Tare は llama.cpp に名前で伝えられません。</translation>
    </message>
    <message>
        <source>If you know llama.cpp&apos;s name for it, give that: {--set-meta tokenizer.ggml.pre=NAME}.</source>
        <translation>llama.cpp での名前が分かる場合は指定してください: {--set-meta tokenizer.ggml.pre=NAME}。</translation>
    </message>
    <message>
        <source>Its %1 is not a valid tokenizer.</source>
        <translation>%1 は有効なトークナイザーではありません。</translation>
    </message>
    <message>
        <source>Its tokenizer has more words than the embedding&apos;s %1.</source>
        <translation>トークナイザーの語数が埋め込みの %1 語を超えています。</translation>
    </message>
    <message>
        <source>Its tokenizer is larger than %1.</source>
        <translation>トークナイザーが %1 を超えています。</translation>
    </message>
    <message>
        <source>Its tokenizer is of the type %1, and Tare writes only those that merge pairs (BPE).</source>
        <translation>トークナイザーの種類は %1 ですが、Tare が書き出せるのはペアを結合するもの (BPE) だけです。</translation>
    </message>
    <message>
        <source>Use llama.cpp&apos;s converter; Tare can quantize its result.</source>
        <translation>llama.cpp の変換ツールを使ってください。その結果は Tare で量子化できます。</translation>
    </message>
    <message>
        <source>Its output&apos;s pickle would be larger than %1, which Tare could not read back.</source>
        <translation>出力の pickle が %1 を超えるため、Tare は読み戻せません。</translation>
    </message>
    <message>
        <source>Write shards ({--max-shard-size}).</source>
        <translation>シャードに分けて書き出してください ({--max-shard-size})。</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告: %1</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>キャンセル済み</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>スキップ: %1</translation>
    </message>
    <message>
        <source>Saved and verified: %1</source>
        <translation>保存して検証しました: %1</translation>
    </message>
    <message>
        <source>Will replace %1</source>
        <translation>%1 を置き換えます</translation>
    </message>
    <message>
        <source>%1 parameters</source>
        <translation>パラメーター数 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n model(s)</source>
        <translation>
            <numerusform>モデル %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>EMA: %1</source>
        <translation>EMA: %1</translation>
    </message>
    <message>
        <source>saved by %1</source>
        <translation>%1 で保存</translation>
    </message>
    <message>
        <source>%1 s left</source>
        <translation>残り %1 秒</translation>
    </message>
    <message>
        <source>%1 min left</source>
        <translation>残り %1 分</translation>
    </message>
    <message>
        <source>%1 h left</source>
        <translation>残り %1 時間</translation>
    </message>
</context>
<context>
    <name>tare::AveragePage</name>
    <message>
        <source>Checkpoint</source>
        <translation>チェックポイント</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>Ratio (double-click to edit)</source>
        <translation>比率 (ダブルクリックで編集)</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>割合</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>平均化</translation>
    </message>
    <message>
        <source>Merge and average</source>
        <translation>マージと平均</translation>
    </message>
    <message>
        <source>Drop several checkpoints of one model</source>
        <translation>同じモデルのチェックポイントを複数ドロップ</translation>
    </message>
    <message>
        <source>Tare writes the mean of their weights, which often scores better than any one of them. Give each a ratio for a weighted merge, or take only the best few.</source>
        <translation>Tare は重みの平均を書き出します。平均は、どの単独のチェックポイントよりも良いスコアになることがよくあります。それぞれに比率を指定して加重マージすることも、上位のいくつかだけを使うこともできます。</translation>
    </message>
    <message>
        <source>No checkpoints were found there.</source>
        <translation>その場所にチェックポイントは見つかりませんでした。</translation>
    </message>
    <message>
        <source>A ratio must be a number, such as 0.7.</source>
        <translation>比率には 0.7 などの数値を指定してください。</translation>
    </message>
    <message numerus="yes">
        <source>Average of %n checkpoint(s)</source>
        <translation>
            <numerusform>チェックポイント %n 個の平均</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tare::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>tare::ComparePage</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Largest change</source>
        <translation>最大変化量</translation>
    </message>
    <message>
        <source>Relative</source>
        <translation>相対変化</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>コサイン類似度</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Drop two checkpoints</source>
        <translation>チェックポイントを 2 つドロップ</translation>
    </message>
    <message>
        <source>Tare compares their weights, whatever their formats, and shows which layers changed and by how much.</source>
        <translation>Tare は形式を問わず重みを比較し、どのレイヤーがどれだけ変化したかを表示します。</translation>
    </message>
    <message>
        <source>This page takes two files, so only the first two were opened.</source>
        <translation>このページで扱えるファイルは 2 つのため、最初の 2 つだけを開きました。</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>same</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>different</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>NaN or inf</source>
        <translation>NaN または inf</translation>
    </message>
    <message>
        <source>Relative change per layer. The largest is %1, in %2</source>
        <translation>レイヤーごとの相対変化。最大は %2 の %1</translation>
    </message>
    <message>
        <source>No layer has changed</source>
        <translation>変化したレイヤーはありません</translation>
    </message>
    <message>
        <source>Now drop the second file.</source>
        <translation>次に、2 つ目のファイルをドロップしてください。</translation>
    </message>
    <message>
        <source>It is in the queue.</source>
        <translation>キューで待機中です。</translation>
    </message>
    <message>
        <source>Press Compare to see the result.</source>
        <translation>「比較」を押すと結果が表示されます。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>tare::ConvertPage</name>
    <message>
        <source>No checkpoints were found there.</source>
        <translation>その場所にチェックポイントは見つかりませんでした。</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n file(s) that are no checkpoints: %1</source>
        <translation>
            <numerusform>チェックポイントではないファイル %n 個をスキップ: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a preset</source>
        <translation>プリセットを選択</translation>
    </message>
    <message>
        <source>Fix CLIP</source>
        <translation>CLIP を修正</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>変換</translation>
    </message>
    <message>
        <source>Drop checkpoints or folders here</source>
        <translation>ここにチェックポイントやフォルダーをドロップ</translation>
    </message>
    <message>
        <source>Convert all</source>
        <translation>すべて変換</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n original(s) for good?</source>
        <translation>
            <numerusform>元のファイル %n 個を完全に削除しますか?</numerusform>
        </translation>
    </message>
    <message>
        <source>Each goes only once its replacement is verified. This cannot be undone.</source>
        <translation>置き換え先の検証後にのみ削除します。元には戻せません。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Swap the VAE</source>
        <translation>VAE を交換</translation>
    </message>
    <message>
        <source>Add a LoRA</source>
        <translation>LoRA を追加</translation>
    </message>
    <message>
        <source>A LoRA needs its base. Open that here first, or select both in the library.</source>
        <translation>LoRA にはベースが必要です。先にここでベースを開くか、ライブラリで両方を選択してください。</translation>
    </message>
    <message>
        <source>Change an option</source>
        <translation>オプションを変更</translation>
    </message>
    <message>
        <source>Use for all files</source>
        <translation>全ファイルに適用</translation>
    </message>
    <message>
        <source>Watching %1 for new checkpoints.</source>
        <translation>%1 で新しいチェックポイントを監視しています。</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>監視を停止</translation>
    </message>
    <message>
        <source>Options for new files</source>
        <translation>新しいファイルのオプション</translation>
    </message>
    <message numerus="yes">
        <source>Options for %n file(s)</source>
        <translation>
            <numerusform>ファイル %n 個のオプション</numerusform>
        </translation>
    </message>
    <message>
        <source>About the same size</source>
        <translation>ほぼ同じサイズ</translation>
    </message>
    <message>
        <source>%1 times the size</source>
        <translation>サイズは %1 倍</translation>
    </message>
    <message>
        <source>The original stays, so nothing is freed.</source>
        <translation>元のファイルは残るため、容量は空きません。</translation>
    </message>
    <message>
        <source>It takes the original&apos;s place.</source>
        <translation>元のファイルを置き換えます。</translation>
    </message>
    <message>
        <source>%1% smaller</source>
        <translation>%1% 削減</translation>
    </message>
    <message>
        <source>Tare keeps the weights, leaves out the optimizer and the pickled code, and writes a verified file. Nothing in a file is run, and your originals stay unless you say otherwise.</source>
        <translation>重みを残し、オプティマイザーと pickle のコードを除いて、検証済みのファイルを書き込みます。ファイルの内容は実行されず、指定しない限り元のファイルは残ります。</translation>
    </message>
    <message>
        <source>%1% larger</source>
        <translation>%1% 増加</translation>
    </message>
</context>
<context>
    <name>tare::DetailsView</name>
    <message>
        <source>The pickle names</source>
        <translation>pickle の参照先</translation>
    </message>
    <message>
        <source>In Python</source>
        <translation>Python での扱い</translation>
    </message>
    <message>
        <source>All names start with “%1”, which the program that loads them may not expect.</source>
        <translation>すべての名前が「%1」で始まっており、読み込むプログラムが想定していない可能性があります。</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>取り除く</translation>
    </message>
    <message>
        <source>Remove the prefix</source>
        <translation>接頭辞を除く</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>ツリー</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>メタデータ</translation>
    </message>
    <message>
        <source>Metadata (%1)</source>
        <translation>メタデータ (%1)</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>Code (%1)</source>
        <translation>コード (%1)</translation>
    </message>
    <message>
        <source>This file names no code.</source>
        <translation>このファイルはコードを参照していません。</translation>
    </message>
    <message>
        <source>Loading this file in Python would import these. Tare runs none of them.</source>
        <translation>このファイルを Python で読み込むと、これらがインポートされます。Tare はどれも実行しません。</translation>
    </message>
    <message>
        <source>allowed by weights_only</source>
        <translation>weights_only で許可</translation>
    </message>
    <message>
        <source>needs weights_only=False</source>
        <translation>weights_only=False が必要</translation>
    </message>
    <message>
        <source>can run programs or reach files</source>
        <translation>プログラムの実行やファイルへのアクセスが可能</translation>
    </message>
</context>
<context>
    <name>tare::Footer</name>
    <message>
        <source>Searching…</source>
        <translation>検索中…</translation>
    </message>
    <message numerus="yes">
        <source>%n job(s) left</source>
        <translation>
            <numerusform>残りのジョブ %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Not enough space: the outputs need %1, but %2 are free in %3</source>
        <translation>空き容量不足: 出力には %1 が必要ですが、%3 の空きは %2 です</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
</context>
<context>
    <name>tare::ForecastView</name>
    <message>
        <source>Change an option</source>
        <translation>オプションを変更</translation>
    </message>
    <message>
        <source>Each precision, with its size and its typical error</source>
        <translation>各精度のサイズと典型的な誤差</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>誤差なし</translation>
    </message>
</context>
<context>
    <name>tare::JobPage</name>
    <message>
        <source>It is in the queue.</source>
        <translation>キューで待機中です。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読み込み中…</translation>
    </message>
</context>
<context>
    <name>tare::KeyModel</name>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Shape or value</source>
        <translation>形状または値</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>型</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>変換後</translation>
    </message>
    <message>
        <source>Written as %1</source>
        <translation>出力での名前: %1</translation>
    </message>
    <message>
        <source>%1, as %2</source>
        <translation>%1、名前は %2</translation>
    </message>
    <message numerus="yes">
        <source>%n tensor(s)</source>
        <translation>
            <numerusform>テンソル %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>除外</translation>
    </message>
</context>
<context>
    <name>tare::KeysView</name>
    <message>
        <source>Drop</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>Keep precision</source>
        <translation>精度を維持</translation>
    </message>
    <message>
        <source>None of the selected entries is in the output.</source>
        <translation>選択したエントリはどれも出力に含まれません。</translation>
    </message>
    <message>
        <source>That is too many single names. Type a pattern such as *.bias under “More options”.</source>
        <translation>個別の名前が多すぎます。「詳細オプション」で *.bias のようなパターンを入力してください。</translation>
    </message>
    <message>
        <source>New name:</source>
        <translation>新しい名前:</translation>
    </message>
    <message numerus="yes">
        <source>New start of these %n name(s):</source>
        <translation>
            <numerusform>これら %n 個の名前の新しい先頭部分:</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
</context>
<context>
    <name>tare::LibraryPage</name>
    <message>
        <source>Library</source>
        <translation>ライブラリ</translation>
    </message>
    <message>
        <source>Drop a folder of models, or one file</source>
        <translation>モデルのフォルダーかファイルをドロップ</translation>
    </message>
    <message>
        <source>For a folder or a whole disk, Tare shows what you have, what is unsafe and what could be freed. A single file opens for converting. Nothing in a file is run, and nothing changes until you say so.</source>
        <translation>フォルダーやディスク全体について、何があるか、何が危険か、どれだけ空けられるかを表示します。単独のファイルは変換用に開きます。ファイルの内容は実行されず、指示するまで何も変更されません。</translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) could not be read. %1</source>
        <translation>
            <numerusform>%n か所を読み込めませんでした。%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Any kind</source>
        <translation>すべての種類</translation>
    </message>
    <message>
        <source>Any base</source>
        <translation>すべてのベース</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>要確認</translation>
    </message>
    <message>
        <source>Pickles</source>
        <translation>pickle</translation>
    </message>
    <message>
        <source>Could shrink</source>
        <translation>縮小可能</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>重複</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>検索中…</translation>
    </message>
    <message>
        <source>Working out what could be freed…</source>
        <translation>解放できる容量を計算中…</translation>
    </message>
    <message>
        <source>Looking for copies, %1%</source>
        <translation>重複を検索中、%1%</translation>
    </message>
    <message>
        <source>The scan was stopped</source>
        <translation>スキャンを停止しました</translation>
    </message>
    <message numerus="yes">
        <source>%n folder(s)</source>
        <translation>
            <numerusform>フォルダー %n 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n model(s), %1</source>
        <translation>
            <numerusform>モデル %n 個、%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Scan again</source>
        <translation>再スキャン</translation>
    </message>
    <message>
        <source>None: all is in order</source>
        <translation>なし: 問題ありません</translation>
    </message>
    <message>
        <source>Nothing changes before you review it</source>
        <translation>確認するまで何も変更されません</translation>
    </message>
    <message>
        <source>once the trash is emptied</source>
        <translation>ごみ箱を空にした後</translation>
    </message>
    <message>
        <source>Wait until the scan and the changes under way have ended.</source>
        <translation>スキャンと進行中の変更が終わるまでお待ちください。</translation>
    </message>
</context>
<context>
    <name>tare::LibraryScan</name>
    <message>
        <source>Disk</source>
        <translation>ディスク</translation>
    </message>
</context>
<context>
    <name>tare::LoraList</name>
    <message>
        <source>From a file…</source>
        <translation>ファイルから…</translation>
    </message>
    <message>
        <source>From PEFT&apos;s folder…</source>
        <translation>PEFT のフォルダーから…</translation>
    </message>
    <message>
        <source>Add a LoRA</source>
        <translation>LoRA を追加</translation>
    </message>
    <message>
        <source>Change a LoRA</source>
        <translation>LoRA の変更</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>取り除く</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>強度</translation>
    </message>
    <message>
        <source>To bake one in, drop it here.</source>
        <translation>焼き込むには、ここにドロップします。</translation>
    </message>
</context>
<context>
    <name>tare::MainWindow</name>
    <message numerus="yes">
        <source>Tare did not close properly. %n unfinished job(s) came back, and will wait for you.</source>
        <translation>
            <numerusform>Tare は正常に終了しませんでした。未完了のジョブ %n 件を復元しました。操作するまで待機します。</numerusform>
        </translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>フォルダーを開く</translation>
    </message>
    <message>
        <source>Watch a folder</source>
        <translation>フォルダーを監視</translation>
    </message>
    <message>
        <source>The clipboard holds no files and no full paths.</source>
        <translation>クリップボードにファイルもフルパスもありません。</translation>
    </message>
    <message>
        <source>A LoRA or a VAE goes into this model. Any other file is opened.</source>
        <translation>LoRA または VAE はこのモデルに入ります。ほかのファイルは開かれます。</translation>
    </message>
    <message>
        <source>Tare is still at work. Quit anyway?</source>
        <translation>Tare はまだ処理中です。終了しますか?</translation>
    </message>
    <message>
        <source>Unfinished jobs are cancelled, and leave no half-written file.</source>
        <translation>未完了のジョブはキャンセルされます。書きかけのファイルは残りません。</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
</context>
<context>
    <name>tare::MetadataView</name>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Value (double-click to edit)</source>
        <translation>値 (ダブルクリックで編集)</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>備考</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>set by you</source>
        <translation>ユーザーが設定</translation>
    </message>
    <message>
        <source>Edit metadata</source>
        <translation>メタデータを編集</translation>
    </message>
    <message>
        <source>Add metadata</source>
        <translation>メタデータを追加</translation>
    </message>
    <message>
        <source>Key:</source>
        <translation>キー:</translation>
    </message>
    <message>
        <source>Value of %1:</source>
        <translation>%1 の値:</translation>
    </message>
    <message>
        <source>Reading the whole file…</source>
        <translation>ファイル全体を読み込み中…</translation>
    </message>
</context>
<context>
    <name>tare::ModelCard</name>
    <message>
        <source>rank %1</source>
        <translation>ランク %1</translation>
    </message>
    <message>
        <source>A pickle: loading it can run code</source>
        <translation>pickle: 読み込むとコードが実行されることがあります</translation>
    </message>
    <message>
        <source>%1: holds no code</source>
        <translation>%1: コードを含みません</translation>
    </message>
    <message>
        <source>It stays as it is. %1</source>
        <translation>このまま残ります。%1</translation>
    </message>
    <message>
        <source>Trigger: %1</source>
        <translation>トリガー: %1</translation>
    </message>
    <message>
        <source>Folder: %1</source>
        <translation>フォルダー: %1</translation>
    </message>
    <message>
        <source>Beside it: %1</source>
        <translation>付属: %1</translation>
    </message>
    <message>
        <source>The same as: %1</source>
        <translation>同一: %1</translation>
    </message>
    <message>
        <source>Also named: %1</source>
        <translation>別名: %1</translation>
    </message>
    <message>
        <source>Convert…</source>
        <translation>変換…</translation>
    </message>
    <message>
        <source>Salvage…</source>
        <translation>救出…</translation>
    </message>
    <message>
        <source>Disarm…</source>
        <translation>無害化…</translation>
    </message>
    <message>
        <source>Make safe…</source>
        <translation>安全にする…</translation>
    </message>
    <message>
        <source>Shrink…</source>
        <translation>縮小…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>Halve to %1…</source>
        <translation>%1 に縮小…</translation>
    </message>
</context>
<context>
    <name>tare::ModelTable</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>ベース</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>型</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Could free</source>
        <translation>解放可能</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>検証済み</translation>
    </message>
</context>
<context>
    <name>tare::NotesView</name>
    <message>
        <source>Notes</source>
        <translation>備考</translation>
    </message>
</context>
<context>
    <name>tare::OptionsForm</name>
    <message>
        <source>Tensors</source>
        <translation>テンソル</translation>
    </message>
    <message>
        <source>Diffusion models</source>
        <translation>拡散モデル</translation>
    </message>
    <message>
        <source>Output file</source>
        <translation>出力ファイル</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>処理</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>混在</translation>
    </message>
</context>
<context>
    <name>tare::OptionsPanel</name>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>All, under their own prefixes</source>
        <translation>すべて (各プレフィックス付き)</translation>
    </message>
    <message>
        <source>Beside each input</source>
        <translation>各入力と同じ場所</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>フォルダーを選択…</translation>
    </message>
    <message>
        <source>Save to</source>
        <translation>保存先</translation>
    </message>
    <message>
        <source>Looking for a GPU…</source>
        <translation>GPU を検索中…</translation>
    </message>
    <message>
        <source>GPU: %1</source>
        <translation>GPU: %1</translation>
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
        <translation>変換前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>変換後</translation>
    </message>
</context>
<context>
    <name>tare::PartsTable</name>
    <message>
        <source>Change a part</source>
        <translation>パーツの変更</translation>
    </message>
    <message>
        <source>To swap the VAE, drop another one here.</source>
        <translation>VAE を交換するには、別の VAE をここにドロップします。</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>残す</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>取り除く</translation>
    </message>
    <message>
        <source>Take it from a file…</source>
        <translation>ファイルから取り込む…</translation>
    </message>
    <message>
        <source>Precision of the rest</source>
        <translation>他と同じ精度</translation>
    </message>
    <message>
        <source>Keep its precision</source>
        <translation>精度を保つ</translation>
    </message>
    <message>
        <source>Precision of %1</source>
        <translation>%1 の精度</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
</context>
<context>
    <name>tare::PathEdit</name>
    <message>
        <source>Browse (Alt+Down)</source>
        <translation>参照 (Alt+Down)</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>フォルダーを選択</translation>
    </message>
</context>
<context>
    <name>tare::PresetBox</name>
    <message>
        <source>Save as a preset…</source>
        <translation>プリセットとして保存…</translation>
    </message>
    <message>
        <source>Open a preset file…</source>
        <translation>プリセットファイルを開く…</translation>
    </message>
    <message>
        <source>Delete this preset…</source>
        <translation>このプリセットを削除…</translation>
    </message>
    <message>
        <source>Save a preset</source>
        <translation>プリセットを保存</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名前:</translation>
    </message>
    <message>
        <source>Delete the preset “%1”?</source>
        <translation>プリセット「%1」を削除しますか?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>tare::PrunePage</name>
    <message>
        <source>Clean up runs</source>
        <translation>学習ランの整理</translation>
    </message>
    <message>
        <source>Drop a folder of training runs</source>
        <translation>学習ランのフォルダーをドロップ</translation>
    </message>
    <message>
        <source>Tare finds the old checkpoints of every run in it. The latest and the best always stay unless you say otherwise, and nothing is touched before you have seen the list and confirmed.</source>
        <translation>Tare はフォルダー内のすべての学習ランから古いチェックポイントを探します。最新と最良のものは、特に指定しない限り必ず残ります。一覧を見て確定するまで、ファイルには一切手を加えません。</translation>
    </message>
    <message>
        <source>A clean-up is in the queue. Wait for it, or cancel it first.</source>
        <translation>整理のジョブがキューにあります。終了を待つか、先にキャンセルしてください。</translation>
    </message>
    <message>
        <source>This page takes one folder at a time, so only the first was opened.</source>
        <translation>このページで扱えるフォルダーは一度に 1 つのため、最初のものだけを開きました。</translation>
    </message>
    <message>
        <source>The trash frees no space until you empty it.</source>
        <translation>ごみ箱を空にするまで容量は解放されません。</translation>
    </message>
    <message>
        <source>The files are rewritten without their optimizer, so training cannot resume from them. This cannot be undone.</source>
        <translation>ファイルはオプティマイザーなしで書き換えられるため、そこから学習を再開できなくなります。この操作は元に戻せません。</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>この操作は元に戻せません。</translation>
    </message>
    <message>
        <source>This frees %1.</source>
        <translation>%1 が解放されます。</translation>
    </message>
    <message numerus="yes">
        <source>Move %n checkpoint(s) to the trash?</source>
        <translation>
            <numerusform>チェックポイント %n 個をごみ箱に移動しますか?</numerusform>
        </translation>
    </message>
    <message>
        <source>Move to trash</source>
        <translation>ごみ箱に移動</translation>
    </message>
    <message numerus="yes">
        <source>Slim %n checkpoint(s) in place?</source>
        <translation>
            <numerusform>チェックポイント %n 個を上書きして軽量化しますか?</numerusform>
        </translation>
    </message>
    <message>
        <source>Slim</source>
        <translation>軽量化</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n checkpoint(s) for good?</source>
        <translation>
            <numerusform>チェックポイント %n 個を完全に削除しますか?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>%1 is left as it is. %2</source>
        <translation>%1 はそのまま残します。%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Some files stay because of a doubt. If you know better, tick them.</source>
        <translation>疑いがあるため残るファイルがあります。問題ないとわかっていればチェックを入れてください。</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) of other frameworks would be included by “All frameworks”.</source>
        <translation>
            <numerusform>「すべてのフレームワーク」をオンにすると、他のフレームワークの学習ラン %n 件も対象になります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>検索中…</translation>
    </message>
    <message>
        <source>No training runs were found</source>
        <translation>学習ランは見つかりませんでした</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>学習ラン %n 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>from %n checkpoint(s)</source>
        <translation>
            <numerusform>対象: チェックポイント %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>Clean up…</source>
        <translation>整理…</translation>
    </message>
</context>
<context>
    <name>tare::RememberedMenus</name>
    <message>
        <source>Forget these</source>
        <translation>履歴をクリア</translation>
    </message>
</context>
<context>
    <name>tare::RepairPage</name>
    <message>
        <source>The file refers to</source>
        <translation>ファイルの参照先</translation>
    </message>
    <message>
        <source>New name (double-click to edit)</source>
        <translation>新しい名前 (ダブルクリックで編集)</translation>
    </message>
    <message>
        <source>Lost tensors</source>
        <translation>失われたテンソル</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修復</translation>
    </message>
    <message>
        <source>Drop a checkpoint that no longer loads</source>
        <translation>読み込めなくなったチェックポイントをドロップ</translation>
    </message>
    <message>
        <source>If Python says that a module or a class is missing, the code has moved since the file was saved. Tare writes a copy that uses the new names, and changes nothing else. From a file that is cut short or damaged, it salvages the intact tensors.</source>
        <translation>Python でモジュールやクラスが見つからないと表示される場合は、ファイルの保存後にコードが移動しています。Tare は新しい名前を使うコピーを書き出し、それ以外は何も変更しません。途中で切れたファイルや破損したファイルからは、無傷のテンソルを救出します。</translation>
    </message>
    <message>
        <source>This page takes one file at a time, so only the first was opened.</source>
        <translation>このページで扱えるファイルは一度に 1 つのため、最初のものだけを開きました。</translation>
    </message>
    <message>
        <source>no longer needed</source>
        <translation>不要になりました</translation>
    </message>
    <message>
        <source>Move a module</source>
        <translation>モジュールを移動</translation>
    </message>
    <message>
        <source>Everything in %1 is now in:</source>
        <translation>%1 内のすべての移動先:</translation>
    </message>
    <message>
        <source>No known repair fits this file. Give the class that Python misses its new name, or select it and move its whole module.</source>
        <translation>このファイルに該当する既知の修復はありません。Python が見つけられないクラスに新しい名前を付けるか、そのクラスを選択してモジュールごと移動してください。</translation>
    </message>
    <message>
        <source>Salvage</source>
        <translation>救出</translation>
    </message>
</context>
<context>
    <name>tare::ReviewDialog</name>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>変更後</translation>
    </message>
    <message>
        <source>Frees</source>
        <translation>解放</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>なくなります</translation>
    </message>
    <message>
        <source>gone; %1 stays</source>
        <translation>なくなり、%1 が残ります</translation>
    </message>
    <message>
        <source>the same name</source>
        <translation>同じ名前</translation>
    </message>
    <message>
        <source>in fp16</source>
        <translation>fp16</translation>
    </message>
    <message>
        <source>An original goes only after its replacement is written and verified. Previews and other sidecars stay with their model.</source>
        <translation>元のファイルは、置き換え先の書き込みと検証の後にのみなくなります。プレビューなどの付属ファイルはモデルと一緒に残ります。</translation>
    </message>
    <message numerus="yes">
        <source>%n file name(s) change or go. Workflows name a model with its extension, so choose it again there.</source>
        <translation>
            <numerusform>%n 個のファイル名が変わるか、なくなります。ワークフローは拡張子付きでモデルを指定するため、選び直してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>A rewritten file has another hash, so model sites no longer recognise it.</source>
        <translation>書き換えたファイルはハッシュが変わるため、モデル配布サイトでは認識されなくなります。</translation>
    </message>
    <message>
        <source>Until you empty the trash, the disk holds %1 more, not less.</source>
        <translation>ごみ箱を空にするまで、ディスク使用量は減らず %1 増えます。</translation>
    </message>
    <message>
        <source>The trash frees no space until you empty it.</source>
        <translation>ごみ箱を空にするまで容量は解放されません。</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>この操作は元に戻せません。</translation>
    </message>
    <message numerus="yes">
        <source>Make %n change(s)</source>
        <translation>
            <numerusform>%n 件の変更を実行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n original(s) for good?</source>
        <translation>
            <numerusform>元のファイル %n 個を完全に削除しますか?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>tare::RunModel</name>
    <message>
        <source>Run and file</source>
        <translation>学習ランとファイル</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>frees %1</source>
        <translation>%1 を解放</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>削除済み</translation>
    </message>
    <message>
        <source>in the trash</source>
        <translation>ごみ箱に移動済み</translation>
    </message>
    <message>
        <source>slimmed</source>
        <translation>軽量化済み</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>keep</source>
        <translation>保持</translation>
    </message>
    <message>
        <source>slim</source>
        <translation>軽量化</translation>
    </message>
    <message>
        <source>move to trash</source>
        <translation>ごみ箱に移動</translation>
    </message>
    <message>
        <source>delete</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>tare::SideBar</name>
    <message>
        <source>%1 free</source>
        <translation>空き %1</translation>
    </message>
    <message>
        <source>%1 in the trash</source>
        <translation>ごみ箱に %1</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>フォルダーを追加…</translation>
    </message>
</context>
<context>
    <name>tare::SplitPage</name>
    <message>
        <source>Channel file</source>
        <translation>チャネルファイル</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>パラメーター数</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>分割</translation>
    </message>
    <message>
        <source>Drop a slimmable supernet and its channel files</source>
        <translation>slimmable スーパーネットとチャネルファイルをドロップ</translation>
    </message>
    <message>
        <source>Split slimmable nets</source>
        <translation>スリマブルネットの分割</translation>
    </message>
    <message>
        <source>Tare cuts an mmrazor supernet into one checkpoint per width, without mmrazor or the model&apos;s code. If the checkpoint or its config names the channel files, they are found for you.</source>
        <translation>Tare は、mmrazor やモデルのコードなしで、mmrazor のスーパーネットを幅ごとのチェックポイントに分割します。チェックポイントやその設定ファイルにチャネルファイルが記載されていれば、自動的に見つけます。</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Supernet</source>
        <translation>スーパーネット</translation>
    </message>
    <message>
        <source>Subnet %1</source>
        <translation>サブネット %1</translation>
    </message>
    <message>
        <source>No supernet yet</source>
        <translation>スーパーネットはまだありません</translation>
    </message>
</context>
<context>
    <name>tare::StatisticsView</name>
    <message>
        <source>Range %1 to %2</source>
        <translation>範囲 %1 ～ %2</translation>
    </message>
    <message>
        <source>Mean %1</source>
        <translation>平均 %1</translation>
    </message>
    <message>
        <source>deviation %1</source>
        <translation>標準偏差 %1</translation>
    </message>
    <message>
        <source>Zeros %1 of %2</source>
        <translation>ゼロ %2 個中 %1 個</translation>
    </message>
    <message>
        <source>Error in %1: at most %2, relative %3</source>
        <translation>%1 での誤差: 最大 %2、相対 %3</translation>
    </message>
    <message>
        <source>Too large: %1</source>
        <translation>オーバーフロー: %1</translation>
    </message>
    <message>
        <source>rounded to zero: %1</source>
        <translation>ゼロに丸め: %1</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>計測中…</translation>
    </message>
    <message>
        <source>It has no real values to measure.</source>
        <translation>計測できる実数値がありません。</translation>
    </message>
</context>
<context>
    <name>tare::SuggestionsView</name>
    <message>
        <source>keeps only the weights</source>
        <translation>重みだけを残します</translation>
    </message>
    <message numerus="yes">
        <source>%n other(s) must stay</source>
        <translation>
            <numerusform>他の %n 個はそのまま</numerusform>
        </translation>
    </message>
    <message>
        <source>the latest and the best stay</source>
        <translation>最新と最良は残ります</translation>
    </message>
    <message>
        <source>rounds the values</source>
        <translation>値を丸めます</translation>
    </message>
    <message>
        <source>safer</source>
        <translation>安全に</translation>
    </message>
</context>
<context>
    <name>tare::SummaryView</name>
    <message>
        <source>What was written</source>
        <translation>書き込まれたもの</translation>
    </message>
    <message>
        <source>What will be written</source>
        <translation>書き込まれるもの</translation>
    </message>
    <message numerus="yes">
        <source>%n model(s)</source>
        <translation>
            <numerusform>モデル %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>It would run a command when loaded.</source>
        <translation>読み込むとコマンドを実行します。</translation>
    </message>
    <message>
        <source>A pickle, which can hold code.</source>
        <translation>コードを含みうる pickle です。</translation>
    </message>
    <message>
        <source>It holds no code.</source>
        <translation>コードを含みません。</translation>
    </message>
    <message>
        <source>The weights, in %1</source>
        <translation>重み (%1)</translation>
    </message>
    <message>
        <source>The EMA weights, in %1</source>
        <translation>EMA の重み (%1)</translation>
    </message>
    <message>
        <source>Plain and EMA weights, in %1</source>
        <translation>通常と EMA の重み (%1)</translation>
    </message>
    <message>
        <source>A model folder</source>
        <translation>モデルフォルダー</translation>
    </message>
    <message>
        <source>It is read back and verified.</source>
        <translation>読み直して検証します。</translation>
    </message>
    <message>
        <source>the pickle and its code</source>
        <translation>pickle とそのコード</translation>
    </message>
    <message>
        <source>No tensor</source>
        <translation>テンソルはなし</translation>
    </message>
</context>
<context>
    <name>tare::Treemap</name>
    <message>
        <source>Checkpoints</source>
        <translation>チェックポイント</translation>
    </message>
    <message>
        <source>Diffusion models</source>
        <translation>拡散モデル</translation>
    </message>
    <message>
        <source>Text models</source>
        <translation>テキストモデル</translation>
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
        <translation>学習ラン</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>その他</translation>
    </message>
    <message numerus="yes">
        <source>%n more folder(s)</source>
        <translation>
            <numerusform>他 %n フォルダー</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Could be freed</source>
        <translation>解放可能</translation>
    </message>
</context>
</TS>
