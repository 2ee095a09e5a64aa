import './design.css';
import { lazy, type ReactNode, Suspense } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { Empty, Loaded, Loading } from '../../ui/states';
import { machinePath } from './workshop/address';
import { MachineList } from './machine-list';
import { MachinePage } from './machine-page';
import { type Machine, useMachines } from './workshop/workshop';

const EditorPage = lazy(() => import('./editor/editor-page'));

export default function DesignView(): ReactNode {
  return <Loaded query={useMachines()}>{(machines) => <Pages machines={machines} />}</Loaded>;
}

function Pages({ machines }: { machines: Machine[] }): ReactNode {
  const [first] = machines;
  return (
    <div className="design">
      <MachineList machines={machines} />
      <Suspense fallback={<Loading />}>
        <Switch>
          <Route path="/editor">
            <EditorPage machines={machines} />
          </Route>
          <Route path="/machines/:id">
            {({ id }) => {
              const machine = machines.find((other) => other.id === id);
              if (machine) return <MachinePage key={id} machine={machine} />;
              return (
                <Empty title="There is no such machine in play">
                  <p>Its pack may have been put away. Pick another from the list.</p>
                </Empty>
              );
            }}
          </Route>
          <Redirect href={first ? machinePath(first.id) : '/editor'} replace />
        </Switch>
      </Suspense>
    </div>
  );
}
