<!-- Classifies and resolves non-sentential utterances, for any domain. The policy is the author's. -->
<domain namespace="probdial">
  <import href="context.xml"/>
  <import href="nsu/classifier.xml"/>
  <import href="nsu/resolution.xml"/>
  <import href="nsu/conditioning.xml"/>
</domain>
