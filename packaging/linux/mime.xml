<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pytorch-checkpoint">
    <comment>PyTorch checkpoint</comment>
    <icon name="org.tare.Tare"/>
    <glob pattern="*.ckpt"/>
    <glob pattern="*.pt"/>
    <glob pattern="*.pt.tar"/>
    <glob pattern="*.pth.tar"/>
    <glob pattern="*.ckpt.tar"/>
    <!-- Python's own .pth files are text, and .bin is anything. So those are known by their content alone. -->
    <magic priority="70">
      <match type="string" offset="0" value="PK\003\004">
        <match type="string" offset="30:290" value="/data.pkl"/>
      </match>
      <match type="string" offset="2:11" value="\x8a\x0a\x6c\xfc\x9c\x46\xf9\x20\x6a\xa8\x50\x19"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-safetensors">
    <comment>Safetensors weights</comment>
    <icon name="org.tare.Tare"/>
    <glob pattern="*.safetensors"/>
    <glob pattern="*.sft"/>
  </mime-type>
</mime-info>
