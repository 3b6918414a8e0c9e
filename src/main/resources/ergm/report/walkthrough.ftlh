<#import "parts.ftlh" as p>
<!DOCTYPE html>
<html lang="en">
<head>
<@p.head title/>
<style><#include "site.css" parse=false></style>
</head>
<body>
<main>
<h1>${title}</h1>
<#list notes as note><p class="warning">${note}</p></#list>
<div class="scroll"><table class="steps">
  <thead><tr><th>Step</th><th>Result</th><th>Details</th></tr></thead>
  <tbody><#list steps as step><tr><td>${step.source}</td><td>${step.result}</td><td>${step.sizes}</td></tr></#list></tbody>
</table></div>
<#if answer?has_content><pre class="answer">${answer}</pre></#if>
<#list figures as f><@p.figure f/></#list>
</main>
<footer>Written by ergm-hard. The steps have their numbers in <a href="${p.paper}"><cite>ERGMs are Hard</cite></a>, and Z is the partition function.</footer>
<script><#include "site.js" parse=false></script>
</body>
</html>
