import { lazyPart } from '@baodan/ui/internal/shell';
import { Navigate, Route, Routes } from 'react-router';
import { SellerPage } from './catalogue/SellerPage';
import { FailurePage } from './results/FailurePage';
import { NoticePage } from './results/NoticePage';
import { ResultPage } from './results/ResultPage';
import { LoginPage } from './session/LoginPage';
import { RequireLogin } from './session/RequireLogin';

const ProductPage = lazyPart(async () => (await import('./product/ProductPage')).ProductPage);
const ToolsPage = lazyPart(async () => (await import('./tools/ToolsPage')).ToolsPage);
const UploadPage = lazyPart(async () => (await import('./upload/UploadPage')).UploadPage);

export function Pages() {
  return (
    <Routes>
      <Route path="sd" element={<SellerPage />} />
      <Route path="login" element={<LoginPage />} />
      <Route path="404" element={<NoticePage kind="notFound" />} />
      <Route path="error" element={<NoticePage kind="error" />} />
      <Route path="ieError" element={<NoticePage kind="ieError" />} />
      <Route path="wx-guide" element={<NoticePage kind="wxGuide" />} />
      {['result', 'result-success', 'success', 'insureSuccess'].map((path) => (
        <Route key={path} path={path} element={<ResultPage />} />
      ))}
      <Route path="result-waiting" element={<ResultPage key="waiting" isWaiting />} />
      {['result-fail', 'insureError'].map((path) => (
        <Route key={path} path={path} element={<FailurePage />} />
      ))}
      <Route path="tools/:tool" element={<ToolsPage />} />
      <Route element={<RequireLogin />}>
        <Route path="uploadPDF" element={<UploadPage />} />
      </Route>
      <Route path=":pageName" element={<ProductPage />} />
      <Route path="*" element={<Navigate replace to="/404" />} />
    </Routes>
  );
}
