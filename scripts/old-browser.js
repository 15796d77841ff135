// Only a browser too old to run the apps runs this.
document.title = '请更换浏览器 Use another browser';
document.body.appendChild(document.createElement('h1')).innerText = document.title;
document.body.appendChild(document.createElement('p')).innerText =
  '本页面不支持 Internet Explorer。请复制地址，用 Edge、Chrome 或 Safari 打开。 This page does not work in Internet Explorer. Copy its address into Edge, Chrome or Safari.';
