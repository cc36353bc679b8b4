<!-- Classifies and resolves non-sentential utterances, for any domain. See docs/nsu-resolution.md. -->
<domain>
  <import href="context.xml"/>
  <import href="nsu/classifier.xml"/>
  <import href="nsu/resolution.xml"/>
  <import href="nsu/conditioning.xml"/>
</domain>
